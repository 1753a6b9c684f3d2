import type { TimeControl } from '../../lib/clock/time-control.ts';
import type { Action } from '../../lib/game/action.ts';
import { otherSeat } from '../../lib/game/seat.ts';
import { rematchId } from '../../lib/online/room.ts';
import { pointAt } from '../../lib/rules/point.ts';
import { addressOf } from '../../web/base/routes/routes.ts';
import type { OnlineSession } from '../../web/model/online/online-session.svelte.ts';
import type { Tab } from '../web/model/online/device.ts';
import type { Dice } from './dice.ts';

const CLOCKS: TimeControl[] = [
  { kind: 'none' },
  { kind: 'sudden-death', initialMs: 4000 },
  { kind: 'increment', initialMs: 6000, incrementMs: 500 },
  { kind: 'per-move', moveMs: 3000 },
];

const CHANCES = { chat: 0.03, draw: 0.015, undo: 0.015, resign: 0.004 };

/** Each colour fills a row of its own, so that a five comes soon. */
function stepOf({ ownStep, game }: OnlineSession, dice: Dice): Action | undefined {
  if (ownStep?.kind === 'swap') return { type: dice.pick(['swap', 'keep'] as const) };
  if (ownStep?.kind !== 'move') return undefined;
  const row = ownStep.colour === 'black' ? 0 : 2;
  let column = 0;
  while (game.position.stones.has(pointAt(column, row))) column++;
  return { type: 'place', point: pointAt(column, row) };
}

function play(session: OnlineSession, dice: Dice) {
  const { room, game } = session;
  const rival = otherSeat(session.seat!);
  const step = stepOf(session, dice);
  if (room.undoAskedBy === rival && dice.chance(0.6))
    session.answerUndo(dice.pick(['allow-undo', 'refuse-undo'] as const));
  else if (game.drawOffer === rival && dice.chance(0.6))
    session.input({ type: dice.pick(['accept-draw', 'decline-draw'] as const) });
  else if (dice.chance(CHANCES.chat)) session.perform({ type: 'chat', text: dice.hex(4) });
  else if (dice.chance(CHANCES.draw)) session.input({ type: 'offer-draw' });
  else if (dice.chance(CHANCES.undo)) session.undo();
  else if (dice.chance(CHANCES.resign)) session.input({ type: 'resign' });
  else if (step) session.input(step);
}

function invite(host: Tab, dice: Dice) {
  const clock = dice.pick(CLOCKS);
  const opening = dice.pick(['free', 'free', 'swap2'] as const);
  void host.invite({ size: 15, opening, clocks: [clock, clock] }, dice.pick(['link', 'open']));
}

function open(tab: Tab, id: string) {
  if (tab.remote?.id !== id) tab.go(addressOf('online', id));
}

/** Does one thing that the screen offers. The host sends the guest and the spectator each link. */
export function actOnce(tab: Tab, host: Tab, dice: Dice) {
  const { session, remote, liveGame, client } = tab;
  if (client.socket.rejection) return client.socket.open();
  if (liveGame.id && liveGame.id !== remote?.id) return open(tab, liveGame.id);
  if (session?.seat === undefined) {
    if (tab !== host && host.remote && remote?.id !== host.remote.id) open(tab, host.remote.id);
    else if (tab === host && (!remote || remote.isMissing) && !client.socket.isAsking) {
      if (host.challenge && host.challenge.id !== remote?.id) open(host, host.challenge.id);
      else invite(host, dice);
    } else if (tab.device.name === 'Guest' && remote?.challenge && !client.socket.isAsking)
      void tab.accept();
  } else if (!session.game.result) play(session, dice);
  else if (session.room.rematchWantedBy.length === 2 && dice.chance(0.2))
    open(tab, rematchId(remote!.id));
  else if (dice.chance(0.04)) tab.go(addressOf('online'));
  else if (!session.room.rematchWantedBy.includes(session.seat) && remote!.unsent.length === 0)
    session.perform({ type: 'rematch' });
}
