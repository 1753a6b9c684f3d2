import type { Line, SearchReport } from '../../lib/engine/api.ts';

function formatScore({ score, winIn }: Line): string {
  if (winIn === undefined) return String(score);
  return `${winIn > 0 ? '+' : '-'}M${Math.abs(winIn)}`;
}

/** One MESSAGE for each line of play. Scripts read these, so the fields keep their order. */
export function searchMessages({ depth, nodes, ms, lines }: SearchReport): string[] {
  return lines.map((line, index) => {
    const rank = lines.length > 1 ? ` rank ${index + 1}` : '';
    const verdict = `score ${formatScore(line)} winrate ${(100 * line.winRate).toFixed(1)}%`;
    const effort = `nodes ${nodes} time ${Math.round(ms)}`;
    return `MESSAGE depth ${depth}${rank} ${verdict} ${effort} line ${line.moves.join(' ')}`;
  });
}
