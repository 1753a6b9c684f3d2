import type { Logger } from 'pino';
import * as v from 'valibot';
import { challengeSchema, personSchema, type Challenge } from '../../lib/online/protocol.ts';
import { parseRow } from './parse-row.ts';
import type { Database, Tables } from './tables.ts';

const presenceSchema = v.object({
  players: v.array(personSchema),
  /** Each watched room, and the player of each page that watches it. */
  watchers: v.array(v.tuple([v.string(), v.array(v.string())])),
});

/** Who is connected to one server. */
export type Presence = v.InferOutput<typeof presenceSchema>;

/** What the servers share of the lobby: the challenges, and who is connected to each. */
export class LobbyStore {
  readonly #database: Database;
  readonly #log: Logger;

  constructor(database: Database, log: Logger) {
    [this.#database, this.#log] = [database, log];
  }

  /** The oldest first. Any that is damaged is set aside. */
  async challenges(id?: string): Promise<Challenge[]> {
    const all = this.#database.selectFrom('challenges').selectAll();
    const challenges: Challenge[] = [];
    for (const row of await (id ? all.where('id', '=', id) : all).execute()) {
      const challenge = parseRow(challengeSchema, row.challenge);
      if (challenge?.id === row.id) challenges.push(challenge);
      else await this.#setAside(row);
    }
    return challenges.sort((a, b) => a.createdAt - b.createdAt);
  }

  /** Does nothing if there is one of this id. */
  async addChallenge(challenge: Challenge): Promise<void> {
    const row = { id: challenge.id, host: challenge.host.id, challenge: JSON.stringify(challenge) };
    await this.#database
      .insertInto('challenges')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Resolves with whether it was still there to change. */
  async changeChallenge(challenge: Challenge): Promise<boolean> {
    const rows = await this.#database
      .updateTable('challenges')
      .set({ challenge: JSON.stringify(challenge) })
      .where('id', '=', challenge.id)
      .returning('id')
      .execute();
    return rows.length > 0;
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

  /** Says that a server is running. Its presence is written only if it is given. */
  async report(id: string, now: number, presence?: Presence): Promise<void> {
    const change = { seen_at: now, ...(presence && { players: JSON.stringify(presence) }) };
    await this.#database
      .insertInto('servers')
      .values({ id, players: '', ...change })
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

  async presenceElsewhere(id: string, seenSince: number): Promise<Presence[]> {
    const others = this.#database.selectFrom('servers').select('players').where('id', '!=', id);
    const rows = await others.where('seen_at', '>', seenSince).execute();
    return rows.flatMap(({ players }) => parseRow(presenceSchema, players) ?? []);
  }

  async deleteServersSeenBefore(time: number): Promise<void> {
    await this.#database.deleteFrom('servers').where('seen_at', '<', time).execute();
  }

  async #setAside(row: Tables['challenges']): Promise<void> {
    await this.#database
      .insertInto('damaged_challenges')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.deleteChallenges('id', row.id);
    this.#log.error({ challenge: row.id }, 'a damaged challenge was moved to damaged_challenges');
  }
}
