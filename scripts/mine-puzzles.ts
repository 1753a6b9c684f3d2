/**
 * Plays the levels against each other, and keeps the puzzles that arise, up to an equal share
 * for each rule, kind and grade. The argument is the number of games.
 */
import { generatedOpenings } from '../cli/match/openings.ts';
import { StatusLine } from '../cli/status-line.ts';
import { writeWhole } from '../cli/write-whole.ts';
import { createLocalEngine } from '../lib/engine/local.ts';
import { chooseMove } from '../lib/players/choose-move.ts';
import { shapeOf } from '../lib/puzzles/identity.ts';
import {
  GRADES,
  PUZZLE_KINDS,
  writePuzzleRow,
  type Grade,
  type Puzzle,
  type PuzzleKind,
} from '../lib/puzzles/puzzle.ts';
import { wouldWin } from '../lib/rules/five.ts';
import { afterMove, DEFAULT_SIZE } from '../lib/rules/position.ts';
import { nodeHost } from '../platform/node/host.ts';
import { findPuzzle, needsSolving } from './puzzles/find.ts';

const OUTPUT = 'web/screens/puzzles/set.tsv';
const GAMES = Number(process.argv[2] ?? 1500);
const SEED = 5;
const EACH_SHARE = 24;
/** Weak players leave short wins, and strong ones long wins. */
const PLAYERS = [4, 5, 6, 7] as const;
const FEWEST_STONES = 8;
const MOST_STONES = 56;

const engine = await createLocalEngine(nodeHost);
const openings = generatedOpenings(SEED, DEFAULT_SIZE);
const status = new StatusLine();
const counts = new Map<string, number>();
const shapes = new Set<string>();
const mined: Omit<Puzzle, 'id'>[] = [];

async function mineGame(game: number): Promise<void> {
  // Forced fouls are rare, so renju gets two games in three.
  const rule = game % 3 === 0 ? 'freestyle' : 'renju';
  const level = PLAYERS[game % PLAYERS.length];
  const countOf = (kind: PuzzleKind, grade: Grade): number =>
    counts.get(`${rule} ${kind} ${grade}`) ?? 0;
  // Later positions of a game would repeat its puzzle, a move shorter.
  const used = new Set<PuzzleKind>();
  const isWanted = (kind: PuzzleKind, grade: Grade): boolean =>
    !used.has(kind) && countOf(kind, grade) < EACH_SHARE;

  for (let { position } = openings.forPair(game); position.stones.size <= MOST_STONES;) {
    const wanted = PUZZLE_KINDS.filter((kind) => GRADES.some((grade) => isWanted(kind, grade)));
    const found =
      position.stones.size >= FEWEST_STONES &&
      (await findPuzzle(engine, { position, rule }, wanted));
    if (found && isWanted(found.kind, found.grade) && !shapes.has(shapeOf(position))) {
      counts.set(`${rule} ${found.kind} ${found.grade}`, countOf(found.kind, found.grade) + 1);
      shapes.add(shapeOf(position));
      used.add(found.kind);
      mined.push({ ...found, rule, position });
    }
    const move = await chooseMove(engine, level, { position, rule }, { seed: game });
    if (wouldWin(position, rule, move, position.toMove)) return;
    position = afterMove(position, move);
  }
}

for (let game = 0; game < GAMES; game++) {
  await mineGame(game);
  status.show(`${game + 1} of ${GAMES} games, ${mined.length} positions`);
}
const rows: string[] = [];
for (const puzzle of mined) {
  if (await needsSolving(engine, puzzle)) rows.push(`${writePuzzleRow(puzzle)}\n`);
}
writeWhole(OUTPUT, rows.join(''));
status.note(`Wrote ${rows.length} puzzles to ${OUTPUT}.`);
