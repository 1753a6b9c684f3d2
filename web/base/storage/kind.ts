import * as v from 'valibot';

/** A kind of record. Loading, saving, backup and restore all follow from this description. */
export interface Kind<Value> {
  /** Stored with every record, so it never changes. It holds no slash. */
  readonly name: string;
  /** Reads a record of the latest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The first turns a record of version 1 into one of version 2, and so on. */
  readonly migrations?: readonly ((record: object) => object)[];
  /** Whether each record comes with bytes, which are read only when they are asked for. */
  readonly hasBytes?: boolean;
  /** Whether a person would miss this record, as they would not a setting. */
  isWork?(value: Value): boolean;
  /** Makes a record of a value that is not plain data already. */
  encode?(value: Value): object;
  /** Where records are numbered, only one tab can store each number. */
  revisionOf?(value: Value): number;
  /** Whether a part of the record, with a version of its own, is from a later release. */
  holdsNewer?(record: object): boolean;
  /**
   * Joins a backup's record to the one that is here. It drops nothing from `kept`, and gives the
   * same result when applied again. If they cannot be joined, `both` stores the backup's beside it.
   */
  merge(kept: Value, restored: Value): Value | 'both';
}

/** A kind with a single record, which is held in memory whole. */
export interface ValueKind<Value> extends Kind<Value> {
  readonly initial: Value;
  merge(kept: Value, restored: Value): Value;
}

export function valueKind<Value>(kind: ValueKind<Value>): ValueKind<Value> {
  const unwrap = v.transform(({ value }: { value: Value }) => value);
  const schema = v.pipe(v.object({ value: kind.schema }), unwrap) as Kind<Value>['schema'];
  return { ...kind, schema, encode: (value) => ({ value }) };
}

/**
 * Settings whose fields each have a fallback, so that adding one needs no migration. A backup
 * fills in those that are still at their defaults.
 */
export function settingsKind<Fields extends v.ObjectEntries>(
  name: string,
  fields: Fields,
): ValueKind<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const schema = v.object(fields);
  const initial = v.parse(schema, {});
  const chosen = (settings: object): object =>
    Object.fromEntries(
      Object.entries(settings).filter(([field, value]) => value !== Reflect.get(initial, field)),
    );
  return valueKind({
    name,
    schema,
    initial,
    merge: (kept, added) => ({ ...added, ...chosen(kept) }),
  });
}

/** A small table by id. A backup adds the rows that are missing. */
export function tableKind<Row>(
  name: string,
  row: v.GenericSchema<unknown, Row>,
): ValueKind<Record<string, Row>> {
  const schema = v.record(v.string(), row);
  // The first spread sets the order of the rows, and the last one their contents.
  return valueKind({
    name,
    schema,
    initial: {},
    isWork: () => true,
    merge: (kept, added) => ({ ...kept, ...added, ...kept }),
  });
}

export function versionOf(record: unknown): number {
  const isVersioned = v.is(v.object({ version: v.pipe(v.number(), v.integer()) }), record);
  return isVersioned ? record.version : 0;
}

export function encode<Value>(kind: Kind<Value>, value: Value): object {
  return { ...(kind.encode?.(value) ?? value), version: 1 + (kind.migrations?.length ?? 0) };
}

/** A record from a later release is not damaged, and must be left alone. */
export function decode<Value>(
  kind: Kind<Value>,
  record: unknown,
): { value: Value } | 'newer' | 'damaged' {
  const { migrations = [] } = kind;
  const version = versionOf(record);
  if (version < 1) return 'damaged';
  if (version > migrations.length + 1 || kind.holdsNewer?.(record as object)) return 'newer';
  try {
    let latest = record as object;
    for (const migrate of migrations.slice(version - 1)) latest = migrate(latest);
    return { value: v.parse(kind.schema, latest) };
  } catch {
    return 'damaged';
  }
}
