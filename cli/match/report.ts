import { formatDuration } from '../status-line.ts';
import type { MatchSummary, SideSummary } from './scoreboard.ts';
import type { Estimate } from './statistics.ts';

function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.abs(elo).toFixed(0) : '∞';
  return size === '0' ? size : `${elo < 0 ? '-' : '+'}${size}`;
}

function formatElo({ value, low, high }: Estimate): string {
  return `${signed(value)} [${signed(low)}, ${signed(high)}]`;
}

function formatScore({ wins, draws, losses, score }: MatchSummary): string {
  return `+${wins} =${draws} -${losses} (${(100 * score).toFixed(1)}%)`;
}

export function formatProgress(summary: MatchSummary, total: number, msLeft: number): string {
  const { games, elo, sprt } = summary;
  const llr = sprt ? `  LLR ${sprt.llr.toFixed(2)}` : '';
  const left = `${sprt ? '≤ ' : ''}${formatDuration(msLeft)} left`;
  return `${games}/${total}  ${formatScore(summary)}  Elo ${formatElo(elo)}${llr}  ${left}`;
}

function formatSide(side: SideSummary, seat: number): string[] {
  const times = `mean ${side.meanMs.toFixed(1)} ms, longest ${side.longestMs.toFixed(1)} ms`;
  return [
    `Engine ${seat + 1}  ${side.command}`,
    `          ${side.moves} moves: ${times}, ${side.lateMoves} late`,
    `          illegal moves ${side.illegalMoves}, crashes ${side.crashes}, ` +
      `losses on time ${side.timeLosses}, fouls ${side.fouls}`,
  ];
}

function formatSprt(test: NonNullable<MatchSummary['sprt']>): string {
  const [llr, lower, upper] = [test.llr, test.lower, test.upper].map((value) => value.toFixed(2));
  const outcome = {
    H0: `H0 accepted, ${signed(test.elo0)} Elo rather than ${signed(test.elo1)}`,
    H1: `H1 accepted, ${signed(test.elo1)} Elo rather than ${signed(test.elo0)}`,
    undecided: 'undecided',
  }[test.verdict];
  return `SPRT      ${outcome}; LLR ${llr} [${lower}, ${upper}]`;
}

export function formatSummary(summary: MatchSummary): string {
  return [
    ...summary.sides.flatMap(formatSide),
    `Games     ${summary.games}: ${formatScore(summary)} for engine 1`,
    `Pairs     ${summary.pairs.join(', ')} with 0, ½, 1, 1½, 2 points`,
    `Elo       ${formatElo(summary.elo)} at 95%`,
    ...(summary.sprt ? [formatSprt(summary.sprt)] : []),
  ].join('\n');
}
