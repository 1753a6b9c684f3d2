import { type BookMove, readBook } from '../../lib/book/book.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { readBookFile, SHIPPED_BOOK } from '../../platform/node/load-book.ts';

export interface ShowFlags {
  readonly rule: Rule;
  readonly size?: number;
  readonly book?: string;
  readonly json?: boolean;
}

function describe({ move, winRate, winIn }: BookMove): string {
  const proof = winIn && `${winIn > 0 ? 'wins' : 'loses'} in ${Math.abs(winIn)} plies`;
  return `${move.padEnd(4)}${proof || `${(100 * winRate).toFixed(1)}%`.padStart(5)}`;
}

export async function showMoves(position: string, flags: ShowFlags): Promise<void> {
  const { rule, size, book: path = SHIPPED_BOOK } = flags;
  const moves = readBook(await readBookFile(path)).moves({ position, rule, size });
  if (flags.json) {
    const rounded = moves.map((each) => ({ ...each, winRate: Number(each.winRate.toFixed(4)) }));
    console.log(JSON.stringify({ moves: rounded }));
  } else {
    console.log(moves.map(describe).join('\n') || `This position is not in the ${rule} book.`);
  }
}
