import * as loader from '@assemblyscript/loader';
import { type Colour, type Position } from '../rules/position.ts';
import { coordinatesOf, type Point, pointAt } from '../rules/point.ts';
import type { JsCoreFactory } from './host.ts';

/** What a position is set up through, in the core and in the trainer. */
export interface BoardExports {
  beginPosition(size: number): void;
  setStone(cell: number, colour: number): void;
}

/** The exports of assembly/evaluation/layout.ts. */
export interface WeightExports {
  dimension(index: number): number;
  weightsAddress(): number;
  weightsLength(): number;
  setWeight(tensor: number, copy: number, row: number, column: number, value: number): void;
}

/** The exports of assembly/index.ts. They check nothing, so every caller must. */
export interface CoreExports extends BoardExports, WeightExports {
  selectRule(rule: number): void;
  buildTables(): void;
  placeTable(start: number, bytes: number): void;
  clearTable(): void;
  clearHistories(): void;
  setSearchNumber(searchNumber: number): void;
  finishPosition(colourToMove: number): void;
  excludeMove(cell: number): void;
  deepen(lines: number, margin: number, seed: number, firstDepth: number): void;
  searchByTextbook(stage: number, depth: number): void;
  resetProofTable(start: number, bytes: number): void;
  solveByFours(shorteningNodes: number): void;
  startBudget(): void;
  countEveryPly(wanted: boolean): void;
  beginSolvingByThreats(triesForFours: number): void;
  seeksOn(nodes: number): number;
  haveLikelyAttacksFailed(): number;
  followSearch(): void;
  shortenSolution(nodes: number): void;
  solutionResult(): number;
  solutionPlies(): number;
  isSolutionShortest(): number;
  solutionEndsInFive(): number;
  solutionLength(): number;
  solutionCell(index: number): number;
  unspentNodes(): number;
  rankCandidates(): void;
  countRootMoves(): number;
  rootScore(rank: number): number;
  rootSurprise(rank: number): number;
  rootLineLength(rank: number): number;
  rootLineCell(rank: number, index: number): number;
}

/** The imports of assembly/host.ts. */
export interface SearchSupervisor {
  allowNodes(): number;
  finishDepth(depth: number, lines: number): boolean;
}

interface CoreMemory {
  readonly buffer: ArrayBufferLike;
}

/** One instance of one build. `supervisor` is replaced for each search. */
export interface Core {
  readonly exports: CoreExports;
  readonly memory: CoreMemory;
  supervisor: SearchSupervisor;
}

export const MEGABYTE = 1 << 20;
/** These three match assembly/memory.ts. The proofs are the last part of the fixed bytes. */
export const FIXED_BYTES = 14 * MEGABYTE;
export const PLAYING_PROOFS_BYTES = 4 * MEGABYTE;
export const THREAD_BYTES = 4 * MEGABYTE;

const PAGE_BYTES = 1 << 16;
const GRID = 32;
const MARGIN = 5;

export function cellOf(point: Point): number {
  const { column, row } = coordinatesOf(point);
  return (row + MARGIN) * GRID + column + MARGIN;
}

export function pointOfCell(cell: number): Point {
  return pointAt((cell % GRID) - MARGIN, Math.floor(cell / GRID) - MARGIN);
}

export function isCellOnBoard(cell: number, size: number): boolean {
  const [column, row] = [(cell % GRID) - MARGIN, Math.floor(cell / GRID) - MARGIN];
  return Math.min(column, row) >= 0 && Math.max(column, row) < size;
}

export function colourNumber(colour: Colour): number {
  return colour === 'black' ? 0 : 1;
}

export function setPosition(exports: CoreExports, { size, stones, toMove }: Position): void {
  exports.beginPosition(size);
  for (const [point, colour] of stones) exports.setStone(cellOf(point), colourNumber(colour));
  exports.finishPosition(colourNumber(toMove));
}

export function createWasmMemory(bytes: number, shared: boolean = false): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

async function connect(
  memory: CoreMemory,
  threadRegion: number,
  instantiate: (imports: object) => Promise<object> | object,
): Promise<Core> {
  const host: SearchSupervisor = {
    allowNodes: () => core.supervisor.allowNodes(),
    finishDepth: (depth, lines) => core.supervisor.finishDepth(depth, lines),
  };
  const core: Core = {
    exports: (await instantiate({
      env: { memory },
      host: { ...host, threadRegion },
    })) as CoreExports,
    memory,
    supervisor: { allowNodes: () => 0, finishDepth: () => false },
  };
  return core;
}

export function instantiateWasm(
  module: WebAssembly.Module,
  memory: CoreMemory,
  threadRegion: number = 0,
): Promise<Core> {
  return connect(memory, threadRegion, async (imports) => {
    return (await loader.instantiate(module, imports as loader.Imports)).exports;
  });
}

export function instantiateJs(factory: JsCoreFactory, bytes: number): Promise<Core> {
  return connect({ buffer: new ArrayBuffer(bytes) }, 0, factory);
}
