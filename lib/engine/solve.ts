import { Allowance, type LocalControls } from './allowance.ts';
import { type Solution, SOLVE_RESULTS, type SolveRequest } from './api.ts';
import { type Core, type CoreExports, FIXED_BYTES } from './core.ts';
import { ANY_MARGIN, isProven, readSolutionLine } from './lines.ts';
import { ANY_NODES, ProofTurns } from './proof-turns.ts';

const TRIES_FOR_FOURS = 5000;

/** Showing that a long win is the shortest could take years, so it needs a limit of its own. */
const SHORTENING_NODES_WITHOUT_LIMITS = 1_000_000;

/** Most answers come sooner than this, and would only be delayed by the playing search. */
const NODES_BEFORE_SEARCH = 20_000;

/** As in play, so that a win which the playing search proves in some time is known here too. */
const PROOF_SHARE = 1;

function shorteningNodes({ shorten = true, limits = {} }: SolveRequest): number {
  if (!shorten) return 0;
  if (shorten !== true) return Math.min(shorten.nodes, ANY_NODES);
  const isLimited = Number.isFinite(limits.timeMs) || Number.isFinite(limits.nodes);
  return isLimited ? ANY_NODES : SHORTENING_NODES_WITHOUT_LIMITS;
}

/**
 * Runs the playing search, and gives the proof search a turn after each of its depths. Each finds
 * wins that the other overlooks. When the playing search finds one, the proof search follows it.
 */
function seekBesideSearch(core: Core, allowance: Allowance): void {
  const { exports } = core;
  // The search asks for a new batch, and the rest of this one would count by its chance size.
  allowance.nodes -= exports.unspentNodes();
  const turns = new ProofTurns(exports, allowance);
  core.supervisor.finishDepth = () => {
    const score = exports.rootScore(0);
    if (isProven(score)) {
      if (score > 0) exports.followSearch();
      return false;
    }
    let isUndecided = true;
    turns.offer(PROOF_SHARE, (nodes) => (isUndecided = Boolean(exports.seeksOn(nodes))));
    return isUndecided;
  };
  exports.deepen(1, ANY_MARGIN, 0, 1);
  exports.seeksOn(ANY_NODES);
}

function solveByThreats(
  core: Core,
  request: SolveRequest,
  tableBytes: number,
  allowance: Allowance,
): void {
  const { exports } = core;
  const half = tableBytes / 2;
  exports.resetProofTable(FIXED_BYTES, half);
  exports.beginSolvingByThreats(TRIES_FOR_FOURS);
  if (exports.seeksOn(NODES_BEFORE_SEARCH)) {
    exports.placeTable(FIXED_BYTES + half, half);
    exports.clearTable();
    seekBesideSearch(core, allowance);
  }
  if (request.shorten !== false) exports.shortenSolution(shorteningNodes(request));
}

function readSolution(exports: CoreExports): Omit<Solution, 'nodes' | 'ms'> {
  const result = SOLVE_RESULTS[exports.solutionResult()];
  if (result !== 'win') return { result, line: [] };
  return {
    result,
    line: readSolutionLine(exports),
    ending: exports.solutionEndsInFive() ? 'five' : 'forced-foul',
    shortest: Boolean(exports.isSolutionShortest()),
  };
}

/** Solves the position that is set up in the core. It overwrites the transposition table. */
export function runSolver(
  core: Core,
  request: SolveRequest,
  tableBytes: number,
  controls: LocalControls,
): Solution {
  const { exports } = core;
  const { mode, limits = {} } = request;
  const allowance = new Allowance(limits.timeMs ?? Infinity, limits.nodes ?? Infinity, controls);
  core.supervisor = { allowNodes: () => allowance.next(), finishDepth: () => false };
  exports.countEveryPly(false);
  exports.startBudget();
  if (mode === 'vcf') {
    exports.resetProofTable(FIXED_BYTES, tableBytes);
    exports.solveByFours(shorteningNodes(request));
  } else {
    solveByThreats(core, request, tableBytes, allowance);
  }
  const nodes = allowance.nodes - exports.unspentNodes();
  return { ...readSolution(exports), nodes, ms: allowance.elapsedMs };
}
