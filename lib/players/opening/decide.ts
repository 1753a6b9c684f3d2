import { bestFirst } from '../../base/best-first.ts';
import type { StepAction } from '../../game/action.ts';
import type { SwapAlternative } from '../../game/opening-rule.ts';
import type { Seat } from '../../game/seat.ts';
import { colourOf, type GameState } from '../../game/state.ts';
import type { Step } from '../../game/step.ts';
import type { Point } from '../../rules/point.ts';
import {
  blackRate,
  fifthMoveRates,
  offersAhead,
  withShareOfTime,
  type Searcher,
} from './estimate.ts';
import { anyStone, balancingStone, nextOffer, strongestStone, weakestOffer } from './stones.ts';

/** An expected result this close to a half counts as even. */
const EVEN_MARGIN = 0.04;
const MOST_TO_DECLARE = 8;
const TARAGUCHI_OFFERS = 10;

/** The engine's answer to a step of an opening rule, or undefined if it is an ordinary move. */
export async function decideOpening(
  searcher: Searcher,
  state: GameState,
  step: Step,
  seed: number,
): Promise<StepAction | undefined> {
  switch (step.kind) {
    case 'move': {
      const point = await openingStone(searcher, state, step.zone !== undefined, seed);
      return point && { type: 'place', point };
    }
    case 'swap':
      return { type: await chooseColour(searcher, state, step.seat, step.alternative) };
    case 'declare':
      return { type: 'declare', count: await fairestCount(searcher, state, step.max) };
    case 'offer':
      // The opponent waits for all the offers, so together they get only the time of two moves.
      return {
        type: 'offer',
        point: await nextOffer(withShareOfTime(searcher, Math.ceil(step.count / 2)), state, seed),
      };
    case 'choose':
      return { type: 'choose', point: await weakestOffer(searcher, state) };
  }
}

async function openingStone(
  searcher: Searcher,
  state: GameState,
  hasZone: boolean,
  seed: number,
): Promise<Point | undefined> {
  const later = state.stages.slice(1);
  const swapAt = later.findIndex(({ kind }) => kind === 'swap');
  if (swapAt < 0) return hasZone ? strongestStone(searcher, state, seed) : undefined;
  const placesAnother = later.slice(0, swapAt).some(({ kind }) => kind === 'move');
  return placesAnother ? anyStone(state, seed) : balancingStone(searcher, state, seed);
}

async function chooseColour(
  whole: Searcher,
  state: GameState,
  seat: Seat,
  alternative: SwapAlternative | undefined,
): Promise<'swap' | 'keep' | SwapAlternative> {
  const searcher = withShareOfTime(whole, alternative === 'offer-ten' ? 2 : 1);
  // Without ten offers the opponent may swap after move 5, so Black gets an even game at best.
  if (alternative === 'offer-ten') {
    const tenth = await blackRate(searcher, state.position, TARAGUCHI_OFFERS);
    if (tenth > 0.5 + EVEN_MARGIN) return alternative;
  }
  const rate = await blackRate(searcher, state.position, offersAhead(state));
  // The proposer has probably studied an even opening, and two more stones undo that advantage.
  if (alternative === 'add-two' && Math.abs(rate - 0.5) < EVEN_MARGIN) return alternative;
  return colourOf(state, seat) === (rate > 0.5 ? 'black' : 'white') ? 'keep' : 'swap';
}

/** The opponent chooses a colour next, so the best number is the one that evens the game. */
async function fairestCount(
  searcher: Searcher,
  { position }: GameState,
  max: number,
): Promise<number> {
  const rates = await fifthMoveRates(searcher, position, Math.min(max, MOST_TO_DECLARE));
  return bestFirst([...rates.keys()], (index) => -Math.abs(rates[index] - 0.5))[0] + 1;
}
