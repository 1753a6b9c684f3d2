import { SEATS } from '../../../lib/game/seat.ts';
import { movesToUndo } from '../../../lib/online/room.ts';
import { formatList, joinSentences } from '../../base/i18n/format.ts';
import type { OnlineSession, Risk } from '../../model/online/online-session.svelte.ts';
import { t as play } from '../../model/wording/game-messages.ts';
import { explainFailure } from './describe.ts';
import { t } from './messages.ts';

const secondsOf = (ms: number): number => Math.max(0, Math.ceil(ms / 1000));

function describeRisk({ clock }: Risk): string {
  return joinSentences([t.noAnswer, ...(clock === 'none' ? [] : [t.clock[clock]])]);
}

function describeTrouble({ remote, risk, refusal, game }: OnlineSession): string | undefined {
  if (risk) return describeRisk(risk);
  if (remote.socket.isSilent) return t.reconnecting;
  if (remote.outbox.isServerFailing) return t.serverFails;
  const refused = remote.refused.current;
  // The status line explains what the rules refuse.
  if (!refused || refusal) return undefined;
  const { command, failure, wasSent } = refused;
  const isAboutPlay = wasSent && 'turn' in command;
  if (isAboutPlay && game.result) return t.cameTooLate;
  return joinSentences([...(wasSent ? [t.notDone] : []), explainFailure(failure)]);
}

function describeRequest({ room, seat, remote }: OnlineSession): string | undefined {
  const { players, game, undoAskedBy, undoRequests, turn, rematchWantedBy } = room;
  if (remote.unsent.some(({ type }) => type !== 'act' && type !== 'chat')) return t.sending;
  if (game.result) {
    if (rematchWantedBy.length !== 1) return undefined;
    const [wisher] = rematchWantedBy;
    return wisher === seat ? t.youAsked : t.wantsRematch(players[wisher].name);
  }
  if (undoAskedBy === undefined)
    return undoRequests.at(-1)?.turn === turn ? t.undoRefused : undefined;
  const moves = movesToUndo(room).map((move) => (move === 'pass' ? play.pass : move));
  const what = moves.length === 0 ? t.lastChoice : t.moves(moves.length, formatList(moves));
  return undoAskedBy === seat ? t.youAskUndo(what) : t.asksUndo(players[undoAskedBy].name, what);
}

/** What an online game's screen must say besides the state of play. */
export function newsOf(session: OnlineSession): string {
  const trouble = describeTrouble(session);
  // A request may have been overtaken while the server is silent, and there is little room.
  const request = session.risk ? undefined : describeRequest(session);
  return joinSentences([trouble, request].filter((text) => text !== undefined));
}

/** The lines that change every second, which are kept from screen readers' live regions. */
export function countdownsOf({ risk, room, remote, seat, now }: OnlineSession): string[] {
  if (risk) return [risk.forfeitInMs > 0 ? t.forfeitIn(secondsOf(risk.forfeitInMs)) : t.mayBeOver];
  if (room.game.result || remote.socket.isSilent) return [];
  return SEATS.flatMap((each) => {
    const until = each === seat ? null : remote.awayUntil[each];
    return until === null ? [] : t.isAway(room.players[each].name, secondsOf(until - now));
  });
}
