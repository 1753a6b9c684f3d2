import { clocksAt } from '../../../../lib/game/game.ts';
import type { GameSettings } from '../../../../lib/game/settings.ts';
import type { Point } from '../../../../lib/rules/point.ts';
import { PLAYED_GAMES } from '../../../../web/model/games/game-store.ts';
import { LocalSession } from '../../../../web/model/games/local-session.svelte.ts';
import type { PlayedGame } from '../../../../web/model/games/played-game.ts';
import { reopened } from '../../../../web/model/games/revision.ts';
import { createPersonPlayer, type Turn } from '../../../../web/model/players/player.ts';
import { FakeBrowser, unplayed } from '../../fakes.ts';

export const BLITZ = { kind: 'increment', initialMs: 180_000, incrementMs: 2000 } as const;

/** Opens a game in a new tab. An engine's seat waits for the test to act for it. */
export function open(browser: FakeBrowser, played: PlayedGame) {
  const tab = browser.openTab();
  const turns: Turn[] = [];
  const [first, second] = played.participants.map(({ kind }) =>
    kind === 'person' ? createPersonPlayer() : { attend: (turn: Turn) => turns.push(turn) },
  );
  const session = new LocalSession(tab, reopened(played, tab.timers.now()), [first, second]);
  const play = (points: string) => {
    for (const point of points.split(' ')) session.input({ type: 'place', point: point as Point });
  };
  const seconds = () =>
    clocksAt(session.game, session.now).map(({ remainingMs }) => remainingMs / 1000);
  return { ...tab, browser, session, turns, play, seconds, close: session.open() };
}

export function start(settings?: Partial<GameSettings>, participants?: PlayedGame['participants']) {
  const browser = new FakeBrowser();
  const played = unplayed(browser.timers.now(), settings, participants);
  void browser.openTab().store.put(PLAYED_GAMES, played.id, played);
  return open(browser, played);
}
