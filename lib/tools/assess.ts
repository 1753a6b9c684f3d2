import { wouldWin } from '../rules/five.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, type Move, type Position } from '../rules/position.ts';
import type { Job } from './job.ts';

/** What some moves are worth to the side that plays the first of them. */
export interface Assessment {
  /** The expected result from 0 to 1, with a draw as a half. */
  readonly winRate: number;
  /** Only with a proof: plies to the end, these moves included, and negative for a loss. */
  readonly winIn?: number;
  /** These moves, and the play that the engine expects after them. */
  readonly line: readonly Point[];
  /** In plies, these moves included. */
  readonly depth: number;
}

/** A move or a pair that a tool weighs against others. */
export interface Entry {
  readonly moves: readonly Point[];
  assessment?: Assessment;
  /** The size of its last search. Infinite once no search could change its assessment. */
  effort: number;
}

export type Assessed<Each extends Entry> = Each & { assessment: Assessment };

export function isAssessed<Each extends Entry>(entry: Each): entry is Assessed<Each> {
  return entry.assessment !== undefined;
}

/** The same assessment one ply earlier, and so for the other side. */
function before(move: Move, { winRate, winIn, line, depth }: Assessment): Assessment {
  return {
    winRate: 1 - winRate,
    ...(winIn && { winIn: -winIn - Math.sign(winIn) }),
    line: move === 'pass' ? [] : [move, ...line],
    depth: depth + 1,
  };
}

async function assess(
  job: Job,
  position: Position,
  [move, ...later]: readonly Move[],
  nodes: number,
): Promise<Assessment | undefined> {
  if (isFull(position)) return { winRate: 0.5, line: [], depth: 0 };
  if (move) {
    if (move !== 'pass' && wouldWin(position, job.rule, move, position.toMove))
      return { winRate: 1, winIn: 1, line: [move], depth: 1 };
    const next = await assess(job, afterMove(position, move), later, nodes);
    return next && before(move, next);
  }
  const { lines, depth } = await job.search(position, nodes);
  const [{ winRate, winIn, moves }] = lines;
  // The engine must name a point even if all are fouls, but Black may pass instead.
  if (winIn === -1) return assess(job, position, ['pass'], nodes);
  // A search that was aborted before it began has a move, but no opinion.
  if (depth === 0 && job.isOver && !winIn) return undefined;
  return { winRate, ...(winIn && { winIn }), line: moves, depth };
}

/** Searches the entry again. A search that the end of the job cut short may be worth less than the last. */
export async function reassess(job: Job, entry: Entry, nodes: number): Promise<void> {
  const { position } = job;
  const found = await assess(job, position, entry.moves, nodes);
  if (!found) return;
  const fillsBoard = position.stones.size + entry.moves.length >= position.size ** 2;
  const isFinal = found.winIn !== undefined || fillsBoard;
  if (!isFinal && job.isOver && found.depth <= (entry.assessment?.depth ?? 0)) return;
  entry.assessment = found;
  entry.effort = isFinal || found.depth - entry.moves.length >= job.depth ? Infinity : nodes;
}
