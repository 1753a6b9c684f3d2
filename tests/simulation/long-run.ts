// `npm run simulate:online` bundles this, because the client's source needs Svelte's compiler.
import { parseArgs } from 'node:util';
import { Tally } from './tally.ts';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '100000' }, seed: { type: 'string', default: '0' } },
});
const [games, firstSeed] = [Number(values.games), Number(values.seed)];
if (!Number.isInteger(games) || !Number.isInteger(firstSeed))
  throw new Error('--games and --seed must be whole numbers.');

const MOST_FAILURES = 100;

const tally = new Tally();
while (tally.games < games && tally.failures.length < MOST_FAILURES) {
  await tally.add(firstSeed + tally.seeds, { tables: 6, playMs: 30_000 });
  if (tally.seeds % 100 === 0)
    console.error(`${tally.games} games, ${tally.failures.length} failures`);
}
console.log(JSON.stringify(tally));
process.exitCode = tally.failures.length > 0 ? 1 : 0;
