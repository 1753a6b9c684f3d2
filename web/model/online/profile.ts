import * as v from 'valibot';
import { settingsKind } from '../../base/storage/kind.ts';

export const PROFILE = settingsKind('online', {
  name: v.fallback(v.string(), ''),
  isChatMuted: v.fallback(v.boolean(), false),
  /** Whether a challenge of theirs was open when the server last said. */
  isHosting: v.fallback(v.boolean(), false),
  /** The game that has yet to go into the library. It may end while this page is closed. */
  unfiled: v.fallback(v.nullable(v.string()), null),
});
