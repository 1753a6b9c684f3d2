import type { Challenge, Person } from '../../lib/online/protocol.ts';
import type { Database } from './tables.ts';

/** What the servers share of the lobby: the challenges, and who is connected to each. */
export class LobbyStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The oldest first. */
  async challenges(id?: string): Promise<Challenge[]> {
    const all = this.#database.selectFrom('challenges').select('challenge');
    const rows = await (id ? all.where('id', '=', id) : all).execute();
    return rows
      .map(({ challenge }): Challenge => JSON.parse(challenge))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  async addChallenge(challenge: Challenge): Promise<void> {
    const row = { id: challenge.id, host: challenge.host.id, challenge: JSON.stringify(challenge) };
    await this.#database.insertInto('challenges').values(row).execute();
  }

  /** Returns the ids of those that were there to delete. */
  async deleteChallenges(by: 'id' | 'host', value: string): Promise<string[]> {
    const rows = await this.#database
      .deleteFrom('challenges')
      .where(by, '=', value)
      .returning('id')
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Says that a server is running. Its players are written only if they are given. */
  async report(id: string, now: number, players?: readonly Person[]): Promise<void> {
    const change = { seen_at: now, ...(players && { players: JSON.stringify(players) }) };
    await this.#database
      .insertInto('servers')
      .values({ id, players: '[]', ...change })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(change))
      .execute();
  }

  /** When any server was last known to be running. */
  async lastSeen(): Promise<number> {
    const latest = this.#database
      .selectFrom('servers')
      .select(({ fn }) => fn.max('seen_at').as('time'));
    return (await latest.executeTakeFirst())?.time ?? 0;
  }

  async playersElsewhere(id: string, seenSince: number): Promise<Person[]> {
    const others = this.#database.selectFrom('servers').select('players').where('id', '!=', id);
    const rows = await others.where('seen_at', '>', seenSince).execute();
    return rows.flatMap(({ players }): Person[] => JSON.parse(players));
  }

  async deleteServersSeenBefore(time: number): Promise<void> {
    await this.#database.deleteFrom('servers').where('seen_at', '<', time).execute();
  }
}
