import * as v from 'valibot';

/** The value of a stored JSON text, or `undefined` if it is damaged. */
export function parseRow<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
