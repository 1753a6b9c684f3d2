import * as v from 'valibot';
import { fnv1a } from '../../../lib/base/hash.ts';
import { valueKind } from '../../base/storage/kind.ts';
import { opponentSchema } from './participant.ts';

const outcomeSchema = v.object({
  opponent: opponentSchema,
  /** As it stood then, so that making a level stronger does not revalue a win against it. */
  opponentRating: v.pipe(v.number(), v.finite()),
  points: v.picklist([0, 0.5, 1]),
  /** Names the game and how it went. By it, two browsers' results are joined. */
  id: v.optional(v.string()),
});
export type Outcome = v.InferOutput<typeof outcomeSchema>;

/** A result stored without an id is named by the results up to it, so that its copies match. */
function withIds(outcomes: Outcome[]): Outcome[] {
  let history = '';
  return outcomes.map((outcome) => {
    history = fnv1a(`${history} ${outcome.opponent} ${outcome.points}`).toString(36);
    return { ...outcome, id: outcome.id ?? history };
  });
}

/** Every result of version 1 was played against these. */
const RATINGS_OF_VERSION_1: Readonly<Record<string, number>> = {
  1: 600,
  2: 730,
  3: 950,
  4: 1230,
  5: 1400,
  6: 1720,
  7: 1980,
  8: 2250,
  9: 2440,
  10: 2660,
  'score-table': 930,
  'point-score': 880,
  'win-weight': 340,
  'win-weight-product': 200,
  'win-weight-ratio': 420,
  'win-weight-guard': 240,
};

function withOpponentRatings(record: object): object {
  const results = v.array(v.looseObject({ opponent: opponentSchema }));
  return {
    value: v.parse(v.object({ value: results }), record).value.map((result) => ({
      ...result,
      opponentRating: RATINGS_OF_VERSION_1[result.opponent],
    })),
  };
}

/** The results are stored and not the rating, so that two browsers' results can be joined. */
export const OUTCOMES = valueKind<Outcome[]>({
  name: 'outcomes',
  schema: v.array(outcomeSchema),
  migrations: [withOpponentRatings],
  initial: [],
  merge(kept, restored) {
    const known = new Set(withIds(kept).map(({ id }) => id));
    return [...kept, ...withIds(restored).filter(({ id }) => !known.has(id))];
  },
});
