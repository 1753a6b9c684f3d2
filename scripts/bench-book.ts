/**
 * Plays level 10 with the book against itself without, under three opening rules, and counts how
 * many different positions level 10 reaches in six moves against replies that never vary.
 */
import { Command } from 'commander';
import { DAY_MS, wholeNumber } from '../cli/flags.ts';
import { cellOf, keyOf } from '../lib/book/line.ts';
import type { Engine } from '../lib/engine/api.ts';
import { createLocalEngine } from '../lib/engine/local.ts';
import type { Game } from '../lib/game/game.ts';
import { colourOf } from '../lib/game/state.ts';
import { nextStep } from '../lib/game/step.ts';
import { playInTurn, startUntimed } from '../lib/game/untimed.ts';
import { chooseMove } from '../lib/players/choose-move.ts';
import { TOP_LEVEL } from '../lib/players/levels.ts';
import { nextAction } from '../lib/players/next-action.ts';
import type { Point } from '../lib/rules/point.ts';
import { COLOURS } from '../lib/rules/position.ts';
import { nodeHost } from '../platform/node/host.ts';
import { loadBook } from '../platform/node/load-book.ts';

const CONTESTS = [
  { opening: 'swap2', rule: 'standard' },
  { opening: 'soosyrv-8', rule: 'renju' },
  { opening: 'taraguchi-10', rule: 'renju' },
] as const;
const OPENING_MOVES = 10;
const VARIETY_GAMES = 20;

const flags = new Command('bench:book')
  .option('--games <n>', 'games under each rule', wholeNumber(0, 100_000), 68)
  .option('--ms <n>', 'milliseconds for each step', wholeNumber(1, DAY_MS), 200)
  .option('--later-ms <n>', 'a shorter time from move 11 on', wholeNumber(1, DAY_MS))
  .option('--speed <n>', 'count this many nodes as a millisecond', wholeNumber(1, 100_000))
  .option('--max-moves <n>', 'draw after this many moves', wholeNumber(6, 225), 100)
  .option('--seed <n>', 'the first game’s seed', wholeNumber(0, 1e9), 0)
  .option('--no-variety', 'play only the match')
  .parse()
  .opts<{
    games: number;
    ms: number;
    laterMs?: number;
    speed?: number;
    maxMoves: number;
    seed: number;
    variety: boolean;
  }>();

/** With --speed, a busy machine gives the same games as a quiet one. */
async function startEngine(): Promise<Engine> {
  const engine = await createLocalEngine(nodeHost);
  const { speed } = flags;
  const search = engine.search.bind(engine);
  if (speed) {
    engine.search = ({ limits: { timeMs, nodes }, ...request }, controls) =>
      search({ ...request, limits: { nodes: timeMs ? timeMs * speed : nodes } }, controls);
  }
  return engine;
}

const book = await loadBook();
const engines = [await startEngine(), await startEngine()];
const limits = { timeMs: flags.ms };

/** Seat 0 has the book, and the result is its points. A proven win ends the game. */
async function play(start: Game, seed: number): Promise<number> {
  await Promise.all(engines.map((engine) => engine.clear()));
  let game = start;
  for (let step = nextStep(game); step && game.moves.length < flags.maxMoves;) {
    const { seat } = step;
    const timeMs = (game.moves.length >= OPENING_MOVES && flags.laterMs) || flags.ms;
    let winIn = 0;
    const action = await nextAction(engines[seat], TOP_LEVEL, game, seat, {
      ...{ limits: { timeMs }, now: 0, seed: 2 * seed + seat, book: seat === 0 ? book : undefined },
      onProgress: ({ lines }) => (winIn = lines[0].winIn ?? 0),
    });
    if (!action) throw new Error(`Seat ${seat} did not act.`);
    if (winIn > 0 && game.stages.length === 0) return 1 - seat;
    game = playInTurn(game, action);
    step = nextStep(game);
  }
  const winner = game.result?.winner;
  return winner === undefined ? 0.5 : 1 - winner;
}

function describe(points: readonly number[]): string {
  const count = (value: number): number => points.filter((each) => each === value).length;
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, each) => sum + each, 0) / values.length;
  const score = mean(points);
  const error = 1.96 * Math.sqrt(mean(points.map((each) => (each - score) ** 2)) / points.length);
  const percent = `${(100 * score).toFixed(1)}% ±${(100 * error).toFixed(1)}`;
  return `${percent} (+${count(1)} =${count(0.5)} −${count(0)})`;
}

async function playMatch(): Promise<void> {
  const all: number[] = [];
  for (const contest of CONTESTS) {
    const points: number[] = [];
    for (let index = 0; index < flags.games; index++) {
      const start = startUntimed({ ...contest, starter: index % 2 === 0 ? 0 : 1 });
      points.push(await play(start, flags.seed + index));
    }
    console.log(`${contest.opening}: ${describe(points)}`);
    all.push(...points);
  }
  console.log(`In all: ${describe(all)}`);
}

async function countVariety(): Promise<void> {
  for (const rule of ['freestyle', 'standard', 'renju'] as const) {
    for (const colour of COLOURS) {
      const reached = new Set<number>();
      for (let seed = flags.seed; seed < flags.seed + VARIETY_GAMES; seed++) {
        let game = startUntimed({ rule });
        while (game.moves.length < 6) {
          const query = { position: game.position, rule };
          const point =
            colourOf(game, nextStep(game)?.seat ?? 0) === colour
              ? await chooseMove(engines[0], TOP_LEVEL, query, { seed, limits, book })
              : (await engines[1].policy(query))[0].move;
          game = playInTurn(game, { type: 'place', point });
        }
        reached.add(keyOf((game.moves as Point[]).map(cellOf)));
      }
      console.log(`${rule} as ${colour}: ${reached.size} positions in ${VARIETY_GAMES} games`);
    }
  }
}

if (flags.games > 0) await playMatch();
if (flags.variety) await countVariety();
