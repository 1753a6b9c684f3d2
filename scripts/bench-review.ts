/**
 * Plants one losing move in each of some even games, lets the engine play them out, and counts how
 * often the review names that move. It also times the review of a 60-move game.
 */
import { readFileSync } from 'node:fs';
import { createLocalEngine } from '../lib/engine/local.ts';
import { chance } from '../lib/players/chance.ts';
import { lineOf, type GameTree } from '../lib/records/tree.ts';
import { reviewGame } from '../lib/review/review.ts';
import { findWin } from '../lib/rules/five.ts';
import { positionAfter } from '../lib/rules/notation.ts';
import type { Point } from '../lib/rules/point.ts';
import type { Rule } from '../lib/rules/rule.ts';
import { nodeHost } from '../platform/node/host.ts';

const GAMES = Number(process.argv[2] ?? 30);
const RULES: Rule[] = ['freestyle', 'standard', 'renju'];
const SIZE = 15;
const PLAY = { nodes: 40_000 };
const TIMED_MOVES = 60;
/** The player must have at least this win rate to throw away. */
const CHANCES = 0.3;

const engine = await createLocalEngine(nodeHost);

function openingOf(rule: Rule, index: number): Point[] {
  const lines = readFileSync(`tests/fixtures/openings-${rule}.txt`, 'utf8').trim().split('\n');
  return lines[index % lines.length].match(/[a-z]\d+/g) as Point[];
}

async function playOn(moves: Point[], rule: Rule, until: number): Promise<void> {
  while (moves.length < until && !findWin(positionAfter(moves, SIZE), rule)) {
    moves.push((await engine.search({ position: moves.join(''), rule, limits: PLAY })).move);
  }
}

/** The likeliest move, by the policy, after which the solver proves a win for the other side. */
async function losingMove(moves: Point[], rule: Rule): Promise<Point | undefined> {
  if (findWin(positionAfter(moves, SIZE), rule)) return undefined;
  const position = moves.join('');
  const { lines } = await engine.search({ position, rule, limits: PLAY, analyse: true });
  if (lines[0].winRate < CHANCES || lines[0].winIn) return undefined;
  for (const { move } of (await engine.policy({ position, rule })).slice(0, 20)) {
    const request = { position: position + move, rule, mode: 'vct', limits: PLAY } as const;
    if ((await engine.solve(request)).result === 'win') return move;
  }
  return undefined;
}

function treeOf(moves: Point[], rule: Rule): GameTree {
  return { size: SIZE, rule, info: {}, root: lineOf(moves) };
}

let [planted, named] = [0, 0];
for (let seed = 0; planted < GAMES; seed++) {
  const rule = RULES[seed % RULES.length];
  const moves = openingOf(rule, seed);
  await playOn(moves, rule, moves.length + 4 + Math.floor(16 * chance(seed, 'length')));
  const blunder = await losingMove(moves, rule);
  if (!blunder) continue;
  const number = moves.push(blunder);
  await playOn(moves, rule, 120);
  const { decisive } = await reviewGame(engine, treeOf(moves, rule));
  planted++;
  if (decisive === number) named++;
  else console.log(`${rule} ${moves.join('')}: planted ${number}, named ${decisive}`);
}

let long: Point[] = [];
for (let seed = 0; long.length < TIMED_MOVES; seed++) {
  await playOn((long = openingOf('renju', seed)), 'renju', TIMED_MOVES);
}
const start = performance.now();
await reviewGame(engine, treeOf(long, 'renju'));
console.log(
  JSON.stringify({ planted, named, sixtyMovesMs: Math.round(performance.now() - start) }),
);
