import { expect, test } from 'vitest';
import { PLAYED_GAMES } from '../../../../web/model/games/game-store.ts';
import { nextGames } from '../../../../web/screens/play/next-games.ts';
import { LEVEL_3, PERSON } from '../../fakes.ts';
import { start } from '../../model/games/open-game.ts';

async function ended(loser: 'person' | 'engine', isHelped = false) {
  const tab = start({}, [PERSON, LEVEL_3]);
  tab.play('h8');
  if (isHelped) tab.session.noteHelp();
  if (loser === 'person') tab.session.input({ type: 'resign' });
  else tab.turns.at(-1)!.act({ type: 'resign' });
  await tab.session.saved();
  const tools = nextGames(tab, tab.session.record);
  return { ...tab, tools, labels: tools.map(({ label }) => label) };
}

test('a rated win leads up the ladder in one step', async () => {
  const { labels, tools, timers, browser, store, router } = await ended('engine');
  expect(labels).toEqual(['Next: Panda', 'Rematch']);
  timers.jump(1000);
  (tools[0].to as () => void)();
  await browser.settle();
  const next = await store.get(PLAYED_GAMES, router.route.argument);
  expect(next?.participants[1]).toMatchObject({ opponent: 4 });
});

test('a loss leads to a rematch, with an easier level on offer', async () => {
  expect((await ended('person')).labels).toEqual(['Rematch', 'Try Chick']);
});

test('a win with help leads to a rematch', async () => {
  expect((await ended('engine', true)).labels).toEqual(['Rematch']);
});
