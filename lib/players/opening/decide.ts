import type { StepAction } from '../../game/action.ts';
import type { SwapAlternative } from '../../game/opening-rule.ts';
import type { Seat } from '../../game/seat.ts';
import { colourOf, type GameState } from '../../game/state.ts';
import type { Step } from '../../game/step.ts';
import type { Point } from '../../rules/point.ts';
import { bestFirst } from '../chance.ts';
import { blackRate, fifthMoveRates, offersAhead, shared, type Judge } from './judge.ts';
import { anyStone, balancingStone, nextOffer, strongestStone, weakestOffer } from './stones.ts';

/** An expected result this close to a half counts as even. */
const EVEN_MARGIN = 0.04;
const MOST_TO_DECLARE = 8;
const TARAGUCHI_OFFERS = 10;

/** The engine's answer to a step of an opening rule, or undefined if it is an ordinary move. */
export async function decideOpening(
  judge: Judge,
  state: GameState,
  step: Step,
  seed: number,
): Promise<StepAction | undefined> {
  switch (step.kind) {
    case 'move': {
      const point = await openingStone(judge, state, step.zone !== undefined, seed);
      return point && { type: 'place', point };
    }
    case 'swap':
      return { type: await chooseColour(judge, state, step.seat, step.alternative) };
    case 'declare':
      return { type: 'declare', count: await fairestCount(judge, state, step.max) };
    case 'offer':
      // The offers are one turn to the person who waits, so together they take two moves' time.
      return {
        type: 'offer',
        point: await nextOffer(shared(judge, Math.ceil(step.count / 2)), state, seed),
      };
    case 'choose':
      return { type: 'choose', point: await weakestOffer(judge, state) };
  }
}

async function openingStone(
  judge: Judge,
  state: GameState,
  hasZone: boolean,
  seed: number,
): Promise<Point | undefined> {
  const later = state.stages.slice(1);
  const swapAt = later.findIndex(({ kind }) => kind === 'swap');
  if (swapAt < 0) return hasZone ? strongestStone(judge, state, seed) : undefined;
  const placesAnother = later.slice(0, swapAt).some(({ kind }) => kind === 'move');
  return placesAnother ? anyStone(state, seed) : balancingStone(judge, state, seed);
}

async function chooseColour(
  whole: Judge,
  state: GameState,
  seat: Seat,
  alternative: SwapAlternative | undefined,
): Promise<'swap' | 'keep' | SwapAlternative> {
  const judge = shared(whole, alternative === 'offer-ten' ? 2 : 1);
  // Otherwise the opponent may swap after move 5, which leaves no more than an even game.
  if (alternative === 'offer-ten') {
    const tenth = await blackRate(judge, state.position, TARAGUCHI_OFFERS);
    if (tenth > 0.5 + EVEN_MARGIN) return alternative;
  }
  const rate = await blackRate(judge, state.position, offersAhead(state));
  // An even opening is the proposer's home ground, and two more stones take them out of it.
  if (alternative === 'add-two' && Math.abs(rate - 0.5) < EVEN_MARGIN) return alternative;
  return colourOf(state, seat) === (rate > 0.5 ? 'black' : 'white') ? 'keep' : 'swap';
}

/** The opponent chooses a colour next, so the best number is the one that evens the game. */
async function fairestCount(judge: Judge, { position }: GameState, max: number): Promise<number> {
  const rates = await fifthMoveRates(judge, position, Math.min(max, MOST_TO_DECLARE));
  return bestFirst([...rates.keys()], (index) => -Math.abs(rates[index] - 0.5))[0] + 1;
}
