import { bestFirst } from '../../base/best-first.ts';
import type { GameState } from '../../game/state.ts';
import { playablePoints } from '../../game/step.ts';
import { centreOf, distanceBetween, type Point } from '../../rules/point.ts';
import { afterMove, emptyPoints } from '../../rules/position.ts';
import { equivalentPoints } from '../../rules/symmetry.ts';
import { shuffled } from '../chance.ts';
import {
  affordableSearches,
  analyse,
  blackRate,
  mirrorImages,
  offersAhead,
  withShareOfTime,
  type Searcher,
} from './estimate.ts';

const MOST_CANDIDATES = 24;
const FINALISTS = 4;
/** An even position often needs a stone well away from the others. */
const BALANCING_REACH = 5;
const NEAR = 2;

/** A random stone, for when a later one will balance the position. A first stone keeps off the edge. */
export function anyStone(state: GameState, seed: number): Point {
  const { size, stones } = state.position;
  const reach = stones.size > 0 ? NEAR : Math.floor(size / 2) - NEAR;
  return candidates(state, seed, reach)[0];
}

/** The stone that leaves the opponent's choice of colour hardest. */
export function balancingStone(searcher: Searcher, state: GameState, seed: number): Promise<Point> {
  const points = candidates(state, seed, BALANCING_REACH);
  return bestByRate(searcher, state, points, (rate) => -Math.abs(rate - 0.5), offersAhead(state));
}

/** The best stone in a zone that may lie too far from the others for a search to consider. */
export function strongestStone(searcher: Searcher, state: GameState, seed: number): Promise<Point> {
  const sign = state.position.toMove === 'black' ? 1 : -1;
  return bestByRate(searcher, state, candidates(state, seed, 0), (rate) => sign * rate);
}

/** One of Black's best fifth moves that are left, drawn at random so that the order gives nothing away. */
export async function nextOffer(
  searcher: Searcher,
  state: GameState,
  seed: number,
): Promise<Point> {
  const playable = playablePoints(state);
  const { position, offers } = state;
  const barred = emptyPoints(position).filter((point) => !playable.includes(point));
  const exclude = [...new Set([...barred, ...mirrorImages(position)])];
  const due = offersAhead(state) - offers.length;
  const { lines } = await analyse(searcher, position, { exclude, lines: due });
  const best = lines.map(({ moves }) => moves[0]).filter((move) => playable.includes(move));
  return shuffled(best, seed, `offer ${offers.length}`).at(0) ?? candidates(state, seed, 0)[0];
}

export function weakestOffer(searcher: Searcher, state: GameState): Promise<Point> {
  // A person's offers are likely to be best first, and a short clock may not let all of them be searched.
  return bestByRate(searcher, state, state.offers.toReversed(), (rate) => -rate);
}

/** Distinct playable points: those within reach of a stone in random order, then the nearest. */
function candidates(state: GameState, seed: number, reach: number): Point[] {
  const { position } = state;
  const anchors =
    position.stones.size > 0 ? [...position.stones.keys()] : [centreOf(position.size)];
  const distanceOf = (point: Point): number =>
    Math.max(reach, Math.min(...anchors.map((anchor) => distanceBetween(anchor, point))));
  const points = shuffled(playablePoints(state), seed, `opening ${position.stones.size}`);
  const distinct: Point[] = [];
  for (const point of bestFirst(points, (each) => -distanceOf(each))) {
    if (distinct.length === MOST_CANDIDATES) break;
    const isNew = !equivalentPoints(position, point).some((each) => distinct.includes(each));
    if (isNew) distinct.push(point);
  }
  return distinct;
}

/** Searches every point briefly, and then gives the other half of the time to the most promising. */
async function bestByRate(
  searcher: Searcher,
  { position }: GameState,
  points: readonly Point[],
  worthOf: (blackRate: number) => number,
  offers = 1,
): Promise<Point> {
  const round = withShareOfTime(searcher, 2);
  let ranked = points;
  for (const width of [MOST_CANDIDATES, FINALISTS]) {
    const field = ranked.slice(0, Math.min(width, affordableSearches(round)));
    if (field.length === 1) break;
    const worths = new Map<Point, number>();
    for (const point of field) {
      if (searcher.signal?.aborted) return ranked[0];
      const rate = await blackRate(
        withShareOfTime(round, field.length),
        afterMove(position, point),
        offers,
      );
      worths.set(point, worthOf(rate));
    }
    ranked = bestFirst(field, (point) => worths.get(point) ?? 0);
  }
  return ranked[0];
}
