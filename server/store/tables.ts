import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** Times are milliseconds since 1970. JSON is kept as text, which both databases treat alike. */
export interface Tables {
  rooms: { id: string; opened_at: number; ended_at: number | null };
  /** The key lets only one of two conflicting events be stored. */
  events: { room: string; number: number; event: string };
  challenges: { id: string; host: string; challenge: string };
  /** Each running server, and the players who are connected to it. */
  servers: { id: string; seen_at: number; players: string };
}

export type Database = Kysely<Tables>;

const TIME = 'double precision';

/** They run in the order of their names. One that has been released never changes. */
function migrationsFor(isPostgres: boolean): Record<string, Migration> {
  return {
    '001-online-play': {
      async up({ schema }): Promise<void> {
        // SQLite's migrations are not transactions, so each step must be safe to run again.
        const table = (name: string): ReturnType<typeof schema.createTable> =>
          schema.createTable(name).ifNotExists();
        const keyed = (name: string): ReturnType<typeof table> =>
          table(name).addColumn('id', 'text', (id) => id.primaryKey());
        await keyed('rooms').addColumn('opened_at', TIME).addColumn('ended_at', TIME).execute();
        await schema
          .createIndex('rooms_by_end')
          .ifNotExists()
          .on('rooms')
          .column('ended_at')
          .execute();
        await table('events')
          .addColumn('room', 'text')
          .addColumn('number', 'integer')
          .addColumn('event', 'text')
          .addPrimaryKeyConstraint('events_key', ['room', 'number'])
          .execute();
        await keyed('challenges')
          .addColumn('host', 'text')
          .addColumn('challenge', 'text')
          .execute();
        await keyed('servers').addColumn('seen_at', TIME).addColumn('players', 'text').execute();
        if (!isPostgres) return;
        // Socket.IO's adapter passes messages through this when they are too large for NOTIFY.
        await table('socket_io_attachments')
          .addColumn('id', 'bigserial', (id) => id.unique())
          .addColumn('created_at', 'timestamptz', (time) => time.defaultTo(sql`now()`))
          .addColumn('payload', 'bytea')
          .execute();
      },
    },
  };
}

export async function migrate(database: Database, isPostgres: boolean): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(isPostgres) };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration/.test(error.message);
  throw isNewer ? new Error('it was written by a newer version of Wuzi') : error;
}
