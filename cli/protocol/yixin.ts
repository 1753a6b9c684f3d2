import { availableParallelism } from 'node:os';
import { winRateOf } from '../../lib/engine/lines.ts';
import { MAX_HASH_MB, MAX_LINES, MAX_THREADS } from '../../lib/engine/validate.ts';
import { forbiddenPoints } from '../../lib/rules/foul.ts';
import type { Point } from '../../lib/rules/point.ts';
import { quote } from '../failure.ts';
import { VERSION } from '../version.ts';
import { readPoints, readYixinBoard } from './board.ts';
import type { Info } from './info.ts';
import { STONES_BEFORE_OFFERS } from './opening.ts';
import type { Handler } from './requests.ts';
import type { Table } from './table.ts';
import type { Thinker } from './thinker.ts';
import { type Analysis, balancing, bestLines, defending, distinctMoves } from './analyses.ts';
import { formatWireMove } from './wire.ts';

export const SILENT_YIXIN_COMMANDS = [
  ...['YXBOARD', 'YXHASHCLEAR', 'YXSHOWINFO'],
  ...['YXBLOCK', 'YXBLOCKUNDO', 'YXBLOCKRESET', 'YXBLOCKPATHRESET'],
];

function readLineCount(argument: string): number {
  if (/^0*[1-9]\d*$/.test(argument)) return Math.min(Number(argument), MAX_LINES);
  throw new Error(`YXNBEST needs a number of lines from 1 up, not ${quote(argument)}.`);
}

/** A balance search may aim at a score other than 0. */
function readTarget(argument: string): number {
  if (/^([+-]?\d{1,9})?$/.test(argument)) return winRateOf(Number(argument));
  throw new Error(`The score to aim at must be a whole number, not ${quote(argument)}.`);
}

/** Yixin's extensions, apart from the steps of its opening rules. */
export function yixinCommands(
  table: Table,
  thinker: Thinker,
  info: Info,
  say: (line: string) => void,
): [string, Handler][] {
  function introduce(): void {
    info.isYixinBoard = true;
    say(`MESSAGE Wuzi ${VERSION}`);
    say(`MESSAGE INFO MAX_THREAD_NUM ${Math.min(availableParallelism(), MAX_THREADS)}`);
    // The slider sets a power of two of kilobytes.
    say(`MESSAGE INFO MAX_HASH_SIZE ${Math.log2(MAX_HASH_MB * 1024)}`);
  }

  function showForbidden(): void {
    const { position } = table;
    const points = info.rule === 'renju' ? forbiddenPoints(position) : [];
    const digits = points
      .flatMap((point) => formatWireMove(point, position.size).split(','))
      .map((number) => number.padStart(2, '0'));
    say(`FORBID ${digits.join('')}.`);
  }

  async function answerWith(analysis: Analysis, signal: AbortSignal): Promise<void> {
    const { position } = table;
    const moves = await thinker.analyse(analysis, position, table.blockedIn(position), signal);
    const points = table.play(position, ...moves);
    // Yixin-Board reads one point from a line, and other managers expect one line for a command.
    for (const line of info.isYixinBoard ? points : [points.join(' ')]) say(line);
  }

  function best(count: number): Analysis {
    const isForOffers =
      info.mergesFifthMoves && table.position.stones.size === STONES_BEFORE_OFFERS;
    return isForOffers ? distinctMoves(count) : bestLines(count);
  }

  const pointsOf = (body: readonly string[]): Point[] => readPoints(body, table.position.size);

  return [
    ['YXSHOWINFO', introduce],
    ['YXBOARD', ({ body }) => (table.position = readYixinBoard(body, table.position.size))],
    ['YXSHOWFORBID', showForbidden],
    ['YXHASHCLEAR', () => thinker.forget()],
    ['YXBLOCK', ({ body }) => pointsOf(body).forEach((point) => table.blocked.add(point))],
    ['YXBLOCKUNDO', ({ body }) => pointsOf(body).forEach((point) => table.blocked.delete(point))],
    ['YXBLOCKRESET', () => table.blocked.clear()],
    // Yixin-Board can send this after every move. Wuzi blocks no paths, so it is already so.
    ['YXBLOCKPATHRESET', () => undefined],
    ['YXNBEST', ({ argument }, signal) => answerWith(best(readLineCount(argument)), signal)],
    ['YXSEARCHDEFEND', (_, signal) => answerWith(defending, signal)],
    ['YXBALANCEONE', ({ argument }, stop) => answerWith(balancing(1, readTarget(argument)), stop)],
    ['YXBALANCETWO', ({ argument }, stop) => answerWith(balancing(2, readTarget(argument)), stop)],
  ];
}
