import * as v from 'valibot';
import { REVIEW_VERSION, type Review } from '../../../lib/review/review.ts';
import { reviewSchema } from '../../../lib/review/schema.ts';
import { COLOURS, type Colour } from '../../../lib/rules/position.ts';
import { versionOf, type Kind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { playedGameId } from '../games/played-game.ts';
import { REVIEW_MAKER } from './maker.ts';

/** A review that is dropped can be made again, in a few seconds. */
export const MOST_REVIEWS = 200;

export interface StoredReview {
  readonly review: Review;
  /** The `REVIEW_MAKER` of the build that made it. */
  readonly madeBy?: string;
  /** For a game that the person played here: which it is, and the colour that they ended with. */
  readonly own?: { readonly gameId: string; readonly colour: Colour };
}

export type OwnReview = Required<Omit<StoredReview, 'madeBy'>>;

const ownSchema = v.object({ gameId: v.string(), colour: v.picklist(COLOURS) });

/** Whether this build would give the same verdicts. */
export function isCurrent({ madeBy }: StoredReview): boolean {
  return madeBy === REVIEW_MAKER;
}

/** It returns `kept` itself if the other adds nothing. */
function joinReviews(kept: StoredReview, added: StoredReview): StoredReview {
  const better = isCurrent(added) && !isCurrent(kept) ? added : kept;
  const own = kept.own ?? added.own;
  return own === better.own ? better : { ...better, own };
}

/** An id is `TIME_KEY`, so the ids alone tell which review is the oldest, and which fits a line. */
export const REVIEWS: Kind<StoredReview> = {
  name: 'reviews',
  schema: v.object({
    review: reviewSchema,
    madeBy: v.optional(v.string()),
    own: v.optional(ownSchema),
  }),
  holdsNewer: (record) => 'review' in record && versionOf(record.review) > REVIEW_VERSION,
  merge: joinReviews,
};

const keyIn = (id: string): string => id.slice(id.indexOf('_') + 1);

/** Two tabs, or a restored backup, may each have brought a review of the same line. */
async function findAll(store: Store, key: string): Promise<Map<string, StoredReview>> {
  const found = new Map<string, StoredReview>();
  for (const id of await store.ids(REVIEWS)) {
    const stored = keyIn(id) === key && (await store.get(REVIEWS, id));
    if (stored) found.set(id, stored);
  }
  return found;
}

/** The stored review of the line with this `reviewKey`: a current one, if there is one. */
export async function findReview(store: Store, key: string): Promise<StoredReview | undefined> {
  const found = [...(await findAll(store, key)).values()];
  return found.find(isCurrent) ?? found.at(0);
}

/**
 * Stores a review, or joins it to those that its line has already, and drops the oldest beyond the
 * limit. It answers whether storage has it.
 */
export async function keepReview(store: Store, added: StoredReview, now: number): Promise<boolean> {
  const { key } = added.review;
  const found = await findAll(store, key);
  for (const [id, kept] of found) {
    const joined = joinReviews(kept, added);
    if (joined !== kept) await store.put(REVIEWS, id, joined);
  }
  if (found.size > 0)
    return [...found.keys()].some((id) => store.stateOf(REVIEWS, id) !== 'unsaved');

  const id = playedGameId(now, `_${key}`);
  if ((await store.put(REVIEWS, id, added)) !== 'saved') return false;
  const others = (await store.ids(REVIEWS)).filter((each) => each !== id);
  for (const old of others.slice(0, 1 - MOST_REVIEWS)) await store.delete(REVIEWS, old);
  return true;
}

/** The latest reviews of the person's own games, the newest first. */
export async function ownReviews(store: Store, limit: number): Promise<OwnReview[]> {
  const ids = await store.ids(REVIEWS, (record) => v.is(v.object({ own: ownSchema }), record));
  const byKey = new Map<string, OwnReview>();
  for (const id of ids.reverse()) {
    if (byKey.size === limit) break;
    const { review, own } = (await store.get(REVIEWS, id)) ?? {};
    if (review && own) byKey.set(review.key, { review, own });
  }
  return [...byKey.values()];
}
