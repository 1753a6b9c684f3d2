import { Migrator, type Kysely, type Migration } from 'kysely';

/** Times are milliseconds since 1970. JSON is kept as text, which both databases treat alike. */
export interface Tables {
  rooms: { id: string; opened_at: number; ended_at: number | null };
  /** The key lets only one of two conflicting events be stored. */
  events: { room: string; number: number; event: string };
  challenges: { id: string; host: string; challenge: string };
  /** Challenges that could not be read, as they were found. */
  damaged_challenges: Tables['challenges'];
  /** Each running server. `players` is who is connected to it, and what they watch. */
  servers: { id: string; seen_at: number; players: string };
}

export type Database = Kysely<Tables>;

/** The migrator's own: what has run, and its lock. */
export const MIGRATION_TABLES = ['kysely_migration', 'kysely_migration_lock'];

const TIME = 'double precision';

/** They run in the order of their names. The tables that a released one leaves never change. */
const MIGRATIONS: Record<string, Migration> = {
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
      await keyed('challenges').addColumn('host', 'text').addColumn('challenge', 'text').execute();
      await keyed('servers').addColumn('seen_at', TIME).addColumn('players', 'text').execute();
    },
  },
  '002-damaged-challenges': {
    async up({ schema }): Promise<void> {
      await schema
        .createTable('damaged_challenges')
        .ifNotExists()
        .addColumn('id', 'text', (id) => id.unique())
        .addColumn('host', 'text')
        .addColumn('challenge', 'text')
        .execute();
      // The first release made this table in PostgreSQL, for messages between servers.
      await schema.dropTable('socket_io_attachments').ifExists().execute();
    },
  },
};

/** The schema is PostgreSQL's. */
export async function migrate(database: Database, migrationTableSchema?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({
    db: database,
    provider,
    migrationTableSchema,
  }).migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration/.test(error.message);
  throw isNewer ? new Error('it was written by a newer version of Wuzi') : error;
}
