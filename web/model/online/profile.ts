import * as v from 'valibot';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';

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
