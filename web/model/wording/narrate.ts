import type { Action, LoggedAction } from '../../../lib/game/action.ts';
import type { Game } from '../../../lib/game/game.ts';
import type { Zone } from '../../../lib/game/opening-rule.ts';
import type { GameResult } from '../../../lib/game/result.ts';
import type { Seat } from '../../../lib/game/seat.ts';
import { colourOf } from '../../../lib/game/state.ts';
import type { Step } from '../../../lib/game/step.ts';
import { opponentOf, type Colour } from '../../../lib/rules/position.ts';
import { t as play } from './game-messages.ts';
import { t as rules } from './messages.ts';
import { t } from './status-messages.ts';

export function narrateResult(game: Game, result: GameResult, isOnline: boolean = false): string {
  if (result.winner === undefined) return t.end[result.reason];
  if (result.reason === 'foul') return t.end.foul(rules.foul[result.foul.kind], result.foul.point);
  const winner = colourOf(game, result.winner);
  if (isOnline && result.reason === 'abandon') return t.end.away(rules.colour[opponentOf(winner)]);
  return t.end[result.reason](rules.colour[result.reason === 'five' ? winner : opponentOf(winner)]);
}

function narrateZone(zone: Zone | undefined): string {
  if (!zone) return t.zone.anywhere;
  return zone.width === 1 ? t.zone.centre : t.zone[zone.kind](zone.width);
}

/** What an opening rule asks for. An ordinary move needs no instruction. */
export function narrateStep(game: Game, step: Step): string | undefined {
  switch (step.kind) {
    case 'move':
      return step.inOpening ? t.place[step.colour](step.number, narrateZone(step.zone)) : undefined;
    case 'swap':
      return t.chooseColour(rules.colour[game.position.toMove]);
    case 'declare':
      return t.declare;
    case 'offer':
      return t.offer(step.count - step.remaining + 1, step.count);
    case 'choose':
      return t.choose;
  }
}

function narrateAction(game: Game, { seat, action }: LoggedAction, name: string): string[] {
  switch (action.type) {
    case 'swap':
    case 'keep':
      return [t.did.take(name, rules.colour[colourOf(game, seat)])];
    case 'declare':
      return [t.did.declare(name, action.count)];
    case 'pass':
    case 'add-two':
    case 'offer-ten':
    case 'decline-draw':
      return [t.did[action.type](name)];
    default:
      return [];
  }
}

/** The offer of a draw that stands, if there is one. */
export function narrateOffer({ drawOffer }: Game, nameOf: (seat: Seat) => string): string[] {
  return drawOffer === undefined ? [] : [t.did['offer-draw'](nameOf(drawOffer))];
}

/** What the board does not show of the last player's turn, such as a swap or a pass. */
export function narrateLastTurn(game: Game, nameOf: (seat: Seat) => string): string[] {
  const { log, lapsed } = game;
  const seat = log.at(-1)?.seat;
  const turn = log.slice(log.findLastIndex((logged) => logged.seat !== seat) + 1);
  return [
    ...turn.flatMap((logged) => narrateAction(game, logged, nameOf(logged.seat))),
    ...(lapsed ? [t.lapsed(rules.foul[lapsed.kind], lapsed.point)] : []),
    ...narrateOffer(game, nameOf),
  ];
}

/** An action as advice to the player who holds this colour. */
export function narrateAdvice(action: Action, colour: Colour): string | undefined {
  if ('point' in action) return action.point;
  switch (action.type) {
    case 'swap':
    case 'keep':
      return play.take[action.type === 'keep' ? colour : opponentOf(colour)];
    case 'declare':
      return `${play.declare} ${action.count}`;
    case 'add-two':
    case 'offer-ten':
      return play.alternative[action.type];
    case 'pass':
    case 'claim':
      return play[action.type];
    default:
      return undefined;
  }
}
