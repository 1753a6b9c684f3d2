import { cellOf, pointOfCell } from '../../lib/engine/core.ts';
import { isProven } from '../../lib/engine/lines.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import type { Point } from '../../lib/rules/point.ts';
import type { Turn } from './game-file.ts';
import type { Table } from './openings.ts';

/** The moves that score within the margin of the best make the policy's soft target. */
const CHOICES = 4;
const MARGIN = 60;

export function movesOf(turns: readonly Turn[]): Point[] {
  return turns.map(({ played }) => pointOfCell(played));
}

export function unsearched(played: number): Turn {
  return { played, choices: [], nodes: 0 };
}

/** Several lines compare only at one depth, so the search ends with a depth, at about `nodes`. */
export async function searchTurn(
  before: readonly Turn[],
  nodes: number,
  { engine, rule, size }: Table,
): Promise<Turn> {
  const position = positionAfter(movesOf(before), size);
  const lastScore = before.at(-1)?.choices[0]?.score ?? 0;
  const isLost = isProven(lastScore) && lastScore > 0;
  const enough = new AbortController();
  const result = await engine.search(
    { position, rule, limits: { nodes: 4 * nodes }, lines: isLost ? 1 : CHOICES, margin: MARGIN },
    {
      signal: enough.signal,
      onProgress: (report) => report.nodes >= 0.75 * nodes && enough.abort(null),
    },
  );
  const choices = result.lines.map(({ moves, score }) => ({ cell: cellOf(moves[0]), score }));
  return { played: choices[0].cell, choices, nodes: result.nodes };
}
