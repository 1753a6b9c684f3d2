import type { StepAction } from '../game/action.ts';
import { createGame, type Game } from '../game/game.ts';
import type { GameSettings } from '../game/settings.ts';
import { nextStep, type Step } from '../game/step.ts';
import { tryInTurn } from '../game/untimed.ts';
import type { Colour } from '../rules/position.ts';
import { colourTakenAfter, offersNotedIn } from './opening-notes.ts';
import type { TreeNode } from './tree.ts';

/** RIF's fixed number, for a rule that declares one and a record that does not say which. */
export const USUAL_OFFERS = 2;

/** The action that leads on to the line's next stone. Undefined where the rule ends first. */
function actionAlong(
  step: Step,
  nodes: readonly TreeNode[],
  placed: number,
  offers: number,
): StepAction | undefined {
  const { move, colour } = nodes[placed];
  if (step.kind === 'declare') return { type: 'declare', count: offers };
  if (step.kind === 'move')
    return move && move !== 'pass' && colour === step.colour
      ? { type: 'place', point: move }
      : undefined;
  if (step.kind !== 'swap') return undefined;
  if (step.alternative === 'offer-ten' && offersNotedIn(nodes)) return undefined;
  const addsTwo = step.alternative === 'add-two' && !colourTakenAfter(nodes[placed - 1]);
  return { type: addsTwo ? 'add-two' : 'keep' };
}

/**
 * A game that has followed these moves from an empty board, and waits for the first decision after
 * the last of them. Nobody has swapped on the way, so the starter holds Black. Undefined if the
 * opening rule forbids the moves, or is over by their end.
 */
export function gameWithinOpening(
  settings: Partial<GameSettings>,
  nodes: readonly TreeNode[],
  offers: number = USUAL_OFFERS,
): Game | undefined {
  let outcome: { ok: true; value: Game } | { ok: false } = createGame(settings, 0);
  while (outcome.ok && outcome.value.stages.length > 0) {
    const game: Game = outcome.value;
    const step = nextStep(game);
    if (game.moves.length === nodes.length) return game;
    const action = step && actionAlong(step, nodes, game.moves.length, offers);
    if (!action) return undefined;
    outcome = tryInTurn(game, action);
  }
  return undefined;
}

/** The colour with the next real decision. A number of offers is only declared for it. */
export function colourToDecide({ stages, position }: Game): Colour {
  return stages.find(({ kind }) => kind !== 'declare')?.by ?? position.toMove;
}
