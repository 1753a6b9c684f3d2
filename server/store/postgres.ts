import { Kysely, PostgresDialect, sql, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { fnv1a } from '../../lib/base/hash.ts';
import type { Timers } from '../../lib/clock/timers.ts';
import { PostgresChannel } from './postgres-channel.ts';
import type { Channel } from './store.ts';
import { migrate, MIGRATION_TABLES, type Database, type Tables } from './tables.ts';

/** A connection that dies without a word is found out by a query that times out. */
const TIMEOUTS = { connectionTimeoutMillis: 5000, query_timeout: 10_000 };

const OWN_SCHEMA =
  'Give Wuzi its own database, or run "create schema wuzi" and add ' +
  '"?options=-csearch_path%3Dwuzi" to the URL. Or use --data for SQLite';

/** A connection on which a query failed may be dead, so it is closed and not used again. */
function discardingFailed(pool: pg.Pool): PostgresPool {
  async function connect(): Promise<unknown> {
    const client = await pool.connect();
    let hasFailed = false;
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text, values).catch((error: unknown) => {
        hasFailed = true;
        throw error;
      });
    return { query, release: () => client.release(hasFailed) };
  }
  return { connect, end: () => pool.end() } as PostgresPool;
}

/** Returns the schema's name, if it is empty or Wuzi has used it before. */
async function checkSchema(database: Database): Promise<string> {
  const current = await sql<{ name: string | null }>`select current_schema() as name`.execute(
    database,
  );
  const schema = current.rows[0].name;
  if (schema === null)
    throw new Error(`its search path names no schema that exists. ${OWN_SCHEMA}`);
  // An extension's tables belong to no program.
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class
    where relnamespace = (select oid from pg_namespace where nspname = ${schema}) and relkind in ('r', 'p')
      and oid not in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')
  `.execute(database);
  const tables = rows.map(({ name }) => name);
  const migrations = tables.includes(MIGRATION_TABLES[0])
    ? (
        await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLES[0])}`.execute(
          database,
        )
      ).rows
    : [];
  const isOurs =
    migrations.length > 0
      ? migrations.some(({ name }) => name === '001-online-play')
      : tables.every((name) => MIGRATION_TABLES.includes(name));
  if (!isOurs)
    throw new Error(`the schema "${schema}" holds another program's tables. ${OWN_SCHEMA}`);
  return schema;
}

export async function openPostgres(
  connectionString: string,
  timers: Timers,
  log: Logger,
): Promise<{ database: Database; channel: Channel }> {
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new Error('it must start with postgres://');
  const pool = new pg.Pool({ connectionString, ...TIMEOUTS });
  // A lost connection raises an error that would otherwise end the process. Its queries fail too.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const database = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: discardingFailed(pool) }),
  });
  try {
    const schema = await checkSchema(database);
    await migrate(database, schema);
    // Channels belong to the whole database, and a name may have 63 bytes.
    const channel = new PostgresChannel(pool, `wuzi ${fnv1a(schema)}`, timers, log);
    await channel.connect();
    return { database, channel };
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
