import { EngineError } from '../error.ts';

function withoutProxies(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, withoutProxies);
  if (value instanceof Map) return new Map(value);
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  const entries = Object.entries(value as object);
  return Object.fromEntries(entries.map(([key, field]) => [key, withoutProxies(field)]));
}

/**
 * A copy that can be posted to a worker. The caller may change the original while the call waits
 * its turn, and may pass the reactive proxies of Svelte or Vue, which cannot be cloned.
 */
export function snapshot<T>(value: T): T {
  try {
    return structuredClone(withoutProxies(value)) as T;
  } catch {
    throw new EngineError('bad-option', 'The engine takes plain data, with no function or cycle.');
  }
}
