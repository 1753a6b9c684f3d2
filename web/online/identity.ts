import * as v from 'valibot';
import { StoredValue } from '../storage/stored-value.svelte.ts';

const SECRET_KEY = 'wuzi-secret-1';

const schema = v.object({
  name: v.fallback(v.string(), ''),
  isChatMuted: v.fallback(v.boolean(), false),
  /** Whether a challenge of theirs was open when last heard of. */
  isHosting: v.fallback(v.boolean(), false),
  /** The game that has yet to go into the library. It may end while this page is closed. */
  unfiled: v.fallback(v.nullable(v.string()), null),
});

type Profile = v.InferOutput<typeof schema>;

export const profile = new StoredValue<Profile>('online', schema, v.getFallbacks(schema));

export function changeProfile(change: Partial<Profile>): void {
  void profile.update((stored) => ({ ...stored, ...change }));
}

/** `crypto.randomUUID` is withheld from a page on plain HTTP, and this is not. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** What this browser's seats belong to. It is kept out of IndexedDB, and so out of backups. */
export function loadSecret(): string {
  try {
    const stored = localStorage.getItem(SECRET_KEY) ?? '';
    const secret = /^[\da-f]{48}$/.test(stored) ? stored : randomHex(24);
    localStorage.setItem(SECRET_KEY, secret);
    return secret;
  } catch {
    return randomHex(24);
  }
}
