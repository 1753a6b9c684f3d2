import { expect, test } from 'vitest';
import { playDetours } from '../../../cli/arena/detours.ts';
import { decodeGames, encodeGames } from '../../../cli/arena/game-file.ts';
import { randomStream } from '../../../cli/arena/random.ts';
import { playTrainingGames } from '../../../cli/arena/self-play.ts';
import { isProven } from '../../../lib/engine/lines.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const engine = await createLocalEngine(nodeHost, { hashMb: 1 });

test.each(RULES)('under %s a detour scores only positions off its game', async (rule) => {
  const table = { engine, rule, size: 15, random: randomStream(1, rule) };
  let count = 0;
  for (let round = 0; round < 4; round++) {
    const [game] = await playTrainingGames(100, table);
    const detours = await playDetours(game, 100, table);
    count += detours.length;
    expect(decodeGames(new Uint8Array(encodeGames(detours).buffer), 'f')).toHaveLength(
      detours.length,
    );
    for (const { turns } of detours) {
      const fork = turns.findIndex(({ played }, ply) => played !== game.turns[ply].played);
      const scores = turns.slice(fork + 1).map(({ choices }) => choices[0].score);
      expect(turns.findIndex(({ choices }) => choices.length > 0)).toBe(fork + 1);
      expect(scores.length).toBeLessThanOrEqual(5);
      expect(scores.slice(0, -1).filter(isProven)).toEqual([]);
    }
  }
  expect(count).toBeGreaterThan(0);
});
