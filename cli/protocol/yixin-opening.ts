import type { Action } from '../../lib/game/action.ts';
import type { Point } from '../../lib/rules/point.ts';
import { afterMove, emptyPosition, type Position } from '../../lib/rules/position.ts';
import { equivalentPoints } from '../../lib/rules/symmetry.ts';
import { quote } from '../failure.ts';
import { checkStoneCount, readStones } from './board.ts';
import {
  placing,
  pointsIn,
  PROPOSED_STONES,
  STONES_BEFORE_OFFERS,
  swap2Actions,
} from './opening.ts';
import type { OpeningQuestion } from './opening.ts';
import type { Handler, Request } from './requests.ts';
import type { Table } from './table.ts';
import type { Thinker } from './thinker.ts';
import { formatWireMove } from './wire.ts';

/** One of Yixin-Board's steps: the actions that lead to it, and the messages that answer it. */
interface Step {
  readonly opening: OpeningQuestion['opening'];
  read(request: Request, position: Position): Action[];
  answer(taken: readonly Action[], points: readonly string[]): string[];
}

const MOST_OFFERS = 8;
const KEEP: Action = { type: 'keep' };

const yesIf = (holds: boolean): string => (holds ? 'YES' : 'NO');

const numbered = (points: readonly string[], first: number): string[] =>
  points.map((point, index) => `MOVE${first + index} ${point}`);

function stonesOnBoard({ word }: Request, { stones }: Position, count: number): Point[] {
  checkStoneCount(word, stones.size, [count]);
  return [...stones.keys()];
}

function stonesSent({ word, body }: Request, { size }: Position, count: number): Point[] {
  checkStoneCount(word, body.length, [count]);
  return readStones(body, size);
}

function declared({ word, argument }: Request): number {
  const count = /^\d$/.test(argument) ? Number(argument) : 0;
  if (count >= 1 && count <= MOST_OFFERS) return count;
  throw new Error(`${word} needs a number from 1 to ${MOST_OFFERS}, not ${quote(argument)}.`);
}

/** Who swapped is not sent, and makes no difference to the next step. */
function upToDeclaration(stones: readonly Point[], count: number): Action[] {
  const placed = stones.slice(0, STONES_BEFORE_OFFERS).map(placing);
  return [...placed.toSpliced(PROPOSED_STONES, 0, KEEP), { type: 'declare', count }];
}

function upToChoice({ word, body }: Request, { size }: Position): Action[] {
  const counts = Array.from({ length: MOST_OFFERS }, (_, more) => STONES_BEFORE_OFFERS + 1 + more);
  checkStoneCount(word, body.length, counts);
  const stones = readStones(body, size);
  const position = stones.slice(0, STONES_BEFORE_OFFERS).reduce(afterMove, emptyPosition(size));
  // Yixin-Board lets a player offer mirror images, and would wait for ever after a refusal.
  const offers: Point[] = [];
  for (const point of stones.slice(STONES_BEFORE_OFFERS)) {
    if (!equivalentPoints(position, point).some((each) => offers.includes(each)))
      offers.push(point);
  }
  const offering = offers.map((point): Action => ({ type: 'offer', point }));
  return [...upToDeclaration(stones, offers.length), KEEP, ...offering];
}

const STEPS: Readonly<Record<string, Step>> = {
  YXSWAP2STEP1: { opening: 'swap2', read: () => [], answer: (_, points) => numbered(points, 1) },
  YXSWAP2STEP2: {
    opening: 'swap2',
    read: (request, position) => swap2Actions(stonesOnBoard(request, position, 3)),
    answer: ([{ type }], points) =>
      type === 'add-two' ? numbered(points, 4) : [`SWAP1 ${yesIf(type === 'swap')}`],
  },
  YXSWAP2STEP3: {
    opening: 'swap2',
    read: (request, position) => swap2Actions(stonesOnBoard(request, position, 5)),
    // YES takes Black, which the proposer already holds.
    answer: ([{ type }]) => [`SWAP2 ${yesIf(type === 'keep')}`],
  },
  YXSOOSORVSTEP1: {
    opening: 'soosyrv-8',
    read: () => [],
    answer: (_, points) => numbered(points, 1),
  },
  YXSOOSORVSTEP2: {
    opening: 'soosyrv-8',
    read: (request, position) => stonesSent(request, position, 3).map(placing),
    answer: ([{ type }]) => [`SWAP1 ${yesIf(type === 'swap')}`],
  },
  YXSOOSORVSTEP3: {
    opening: 'soosyrv-8',
    read: (request, position) => [...stonesSent(request, position, 3).map(placing), KEEP],
    answer: (taken, [fourth]) =>
      taken.flatMap((each) => (each.type === 'declare' ? `MOVE4 ${fourth} ${each.count}` : [])),
  },
  YXSOOSORVSTEP4: {
    opening: 'soosyrv-8',
    read: (request, position) =>
      upToDeclaration(stonesSent(request, position, 4), declared(request)),
    answer: ([{ type }]) => [`SWAP2 ${yesIf(type === 'swap')}`],
  },
  YXSOOSORVSTEP5: {
    opening: 'soosyrv-8',
    read: (request, position) => [
      ...upToDeclaration(stonesSent(request, position, 4), declared(request)),
      KEEP,
    ],
    answer: (_, points) => ['REFRESH', ...points, 'DONE'].map((each) => `MOVE5 ${each}`),
  },
  YXSOOSORVSTEP6: {
    opening: 'soosyrv-8',
    read: upToChoice,
    answer: (_, [kept]) => [`MOVE5C ${kept}`],
  },
};

/** These leave the game alone, since Yixin-Board sends the whole board before the next move. */
export function yixinOpeningCommands(
  table: Table,
  thinker: Thinker,
  say: (line: string) => void,
): [string, Handler][] {
  return Object.entries(STEPS).map(([word, { opening, read, answer }]) => [
    word,
    async (request, signal) => {
      const { size } = table.position;
      const question = {
        opening,
        size,
        actions: read(request, table.position),
        endsAtChoice: true,
      };
      const taken = await thinker.openingTurn(question, signal);
      const points = pointsIn(taken).map((point) => formatWireMove(point, size).replace(',', ' '));
      const name = opening === 'swap2' ? 'SWAP2' : 'SOOSORV';
      for (const line of answer(taken, points)) say(`MESSAGE ${name} ${line}`);
    },
  ]);
}
