import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/** The builds of the core, fastest first: WASM with SIMD, scalar WASM and generated JavaScript. */
export const BACKENDS = ['simd', 'wasm', 'js'] as const;
export type Backend = (typeof BACKENDS)[number];

export interface EngineOptions {
  /** `auto`, the default, takes the fastest build that the platform accepts. */
  readonly backend?: Backend | 'auto';
  /** The most threads to use; 1 by default. Without shared memory or SIMD the engine uses one. */
  readonly threads?: number;
  /** The transposition table, from 1 to 1024, rounded down to a power of two; 32 by default. */
  readonly hashMb?: number;
  /** The contents of a weight file, in place of the shipped one. */
  readonly weights?: Uint8Array;
  /** @internal Search parameters to override, by name. For tuning and for measuring a technique. */
  readonly parameters?: Readonly<Record<string, number>>;
}

/** A search ends at the first limit that it reaches. With none, it runs until it is aborted. */
export interface SearchLimits {
  readonly timeMs?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** The mover's whole-game clock, from which the engine budgets this move. */
  readonly clock?: { readonly remainingMs: number; readonly incrementMs?: number };
}

export interface PositionQuery {
  /** A position, or its notation: `h8i9h7` or `h8h7/i9/w`. */
  readonly position: Position | string;
  /** The board size for a position in notation; 15 by default. */
  readonly size?: number;
  readonly rule: Rule;
}

/** Textbook searches, each adding one technique to the one before. `pruning` is the real engine. */
export const SEARCH_STAGES = ['minimax', 'alpha-beta', 'ordering', 'table', 'pruning'] as const;
export type SearchStage = (typeof SEARCH_STAGES)[number];

export interface SearchRequest extends PositionQuery {
  readonly limits: SearchLimits;
  /** How many best lines to find, from 1 (the default) to 32. Fewer moves may be viable. */
  readonly lines?: number;
  /** @internal Leaves out lines that score this much below the best, which saves most of their cost. */
  readonly margin?: number;
  /** Moves not to consider at the root. */
  readonly exclude?: readonly Point[];
  /** Varies the choice among near-equal opening moves. The same seed gives the same choice. */
  readonly seed?: number;
  /** Keep deepening when only one move is viable, to learn its score. */
  readonly analyse?: boolean;
  /** @internal Searches on one thread from an empty table, so that a limit of nodes fixes the result. */
  readonly repeatable?: boolean;
  /** @internal Uses no more of the table than this, so that the rest takes no memory. */
  readonly tableMb?: number;
  /** @internal `pruning` by default. The others exist to show what each technique saves. */
  readonly stage?: SearchStage;
}

export interface SearchControls {
  /** Aborting ends the search early. It still resolves, with the best move found so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SearchReport) => void;
}

/** Scores are for the side to move. */
export interface Line {
  readonly moves: readonly Point[];
  readonly score: number;
  /** The expected result from 0 to 1, with a draw as a half. */
  readonly winRate: number;
  /** Plies to the end of a forced game: positive for a win and negative for a loss. */
  readonly winIn?: number;
}

export interface SearchReport {
  readonly depth: number;
  /** One for each position entered, on all threads. */
  readonly nodes: number;
  readonly ms: number;
  /** Best first, and never empty. */
  readonly lines: readonly [Line, ...Line[]];
}

export interface SearchResult extends SearchReport {
  /** Always an empty point, and a foul only when no legal point exists. */
  readonly move: Point;
}

/** A move as the engine ranks it before any search. */
export interface MovePrior {
  readonly move: Point;
  readonly probability: number;
}

/** A win by continuous fours, or by continuous threats of any kind. */
export const SOLVE_MODES = ['vcf', 'vct'] as const;
export type SolveMode = (typeof SOLVE_MODES)[number];

export interface SolveRequest extends PositionQuery {
  readonly mode: SolveMode;
  /** With none, the solver runs until it has an answer or is aborted. */
  readonly limits?: Pick<SearchLimits, 'timeMs' | 'nodes'>;
  /**
   * By default a win is shortened until it is the shortest or the limits are spent. `false` answers
   * with the first proof, whose line may be long: use it when only the result matters. With
   * `nodes`, the shortening gets about that many, however much the limits leave.
   */
  readonly shorten?: boolean | { readonly nodes: number };
  /** @internal As for a search. */
  readonly tableMb?: number;
}

/**
 * `win` and `none` are proofs. `unknown` means that a limit or an abort came first. A VCT that ends
 * so is still a `win` if the playing search has proven one, though that may need a quiet move.
 */
export const SOLVE_RESULTS = ['win', 'none', 'unknown'] as const;

export interface Solution {
  readonly result: (typeof SOLVE_RESULTS)[number];
  /**
   * For a win, one line of the proof, with the sides alternating. It runs to the five, or to the
   * four whose only block is a foul. Otherwise it is empty.
   */
  readonly line: readonly Point[];
  /** For a win, how its line ends. */
  readonly ending?: 'five' | 'forced-foul';
  /**
   * For a win, whether it is proven that no win of this mode is quicker against the best defence.
   * Fours that the defender throws in are not counted, and nor are their blocks.
   */
  readonly shortest?: boolean;
  readonly nodes: number;
  readonly ms: number;
}

/** Calls run one at a time, in order. Bad input rejects with an `EngineError`. */
export interface Engine {
  readonly backend: Backend;
  /** The threads really in use. */
  readonly threads: number;
  search(request: SearchRequest, controls?: SearchControls): Promise<SearchResult>;
  /** Proves or refutes a forced win for the side to move. It also forgets earlier searches. */
  solve(request: SolveRequest, controls?: Pick<SearchControls, 'signal'>): Promise<Solution>;
  /** The legal moves near the stones, likeliest first. */
  policy(query: PositionQuery): Promise<MovePrior[]>;
  /** Forgets earlier searches. After it, a search limited by nodes or depth is repeatable. */
  clear(): Promise<void>;
  /** @internal The bytes of memory that the core holds. */
  memoryBytes(): Promise<number>;
  dispose(): Promise<void>;
}
