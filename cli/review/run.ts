import type { Backend } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { mainLine } from '../../lib/records/positions.ts';
import { describeReason } from '../../lib/review/explain.ts';
import { reviewGame, type Review } from '../../lib/review/review.ts';
import type { JudgedMove } from '../../lib/review/verdict.ts';
import { nodeHost } from '../../platform/node/host.ts';
import type { RecordFlags } from '../flags.ts';
import { openGames } from '../record-file.ts';
import { StatusLine } from '../status-line.ts';

export interface ReviewFlags extends RecordFlags {
  readonly ms?: number;
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

function describeMove(
  { point, colour, best, winRate, verdict }: JudgedMove,
  index: number,
): string {
  const rate = `${Math.round(100 * winRate)}%`.padStart(4);
  const better = verdict === 'best' ? '' : `; best was ${best}`;
  return `${String(index + 1).padStart(3)}. ${colour} ${point.padEnd(4)} ${rate}  ${verdict}${better}`;
}

function describeReview({ moves, decisive, reason }: Review): string {
  const lines = [...moves.map(describeMove), ''];
  if (!decisive || !reason) return [...lines, 'No move lost this game on the board.'].join('\n');
  lines.push(
    `Move ${decisive}, ${moves[decisive - 1].point}, lost the game. ${describeReason(reason)}`,
  );
  return [...lines, reason.line.join(' ')].join('\n').trimEnd();
}

export async function review(file: string, flags: ReviewFlags): Promise<void> {
  const games = await openGames(file, flags);
  const [game] = games;
  if (games.length > 1) console.error(`note: This is game 1 of ${games.length}; --game chooses.`);
  const played = mainLine(game).moves.length;
  if (played === 0) throw new Error('The game has no moves to review.');

  const engine = await createLocalEngine(nodeHost, { backend: flags.backend });
  const status = new StatusLine();
  const onProgress = (moves: readonly unknown[]): void =>
    status.show(`Judged ${moves.filter(Boolean).length} of ${moves.length} moves`);
  const options = { timeMs: flags.ms, ...(process.stderr.isTTY && { onProgress }) };
  const result = await reviewGame(engine, { ...game, rule: flags.rule ?? game.rule }, options);
  status.clear();
  const { length } = result.moves;
  if (length < played) console.error(`warning: The game was over at move ${length} of ${played}.`);

  const rounded = (key: string, value: unknown): unknown =>
    /winRate/i.test(key) ? Math.round(1000 * Number(value)) / 1000 : value;
  console.log(flags.json ? JSON.stringify(result, rounded) : describeReview(result));
}
