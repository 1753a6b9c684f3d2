import { Allowance, type LocalControls } from './allowance.ts';
import { type Solution, SOLVE_RESULTS, type SolveRequest } from './api.ts';
import { type Core, FIXED_BYTES, pointOfCell } from './core.ts';

/** Solves the position that is set up in the core. It overwrites the transposition table. */
export function runSolver(
  core: Core,
  { mode, limits = {} }: SolveRequest,
  tableBytes: number,
  controls: LocalControls,
): Solution {
  const { exports } = core;
  const allowance = new Allowance(limits.timeMs ?? Infinity, limits.nodes ?? Infinity, controls);
  core.supervisor = { allowNodes: () => allowance.next(), finishDepth: () => false };
  exports.resetProofTable(FIXED_BYTES, tableBytes);
  const result = SOLVE_RESULTS[mode === 'vcf' ? exports.solveByFours() : exports.solveByThreats()];
  const line = Array.from({ length: result === 'win' ? exports.solutionLength() : 0 }, (_, index) =>
    pointOfCell(exports.solutionCell(index)),
  );
  return { result, line, nodes: allowance.nodes - exports.unspentNodes(), ms: allowance.elapsedMs };
}
