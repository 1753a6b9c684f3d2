// docs/book.md describes the format.

import { deflateSync, inflateSync } from 'fflate';
import { fnv1a } from '../base/hash.ts';
import { type Rule, RULES } from '../rules/rule.ts';
import { BookError } from './error.ts';
import { type Cell, LONGEST_LINE, POINTS } from './line.ts';
import { backUp, type Entry, Tree } from './tree.ts';

export interface BookContents {
  /** The checksum of the weight file that the book was begun or last refreshed with. */
  readonly weightsId: number;
  readonly trees: ReadonlyMap<Rule, Tree>;
}

const MAGIC = 0x4b425a57;
const VERSION = 1;
const AT = { version: 4, checksum: 8, weightsId: 12, length: 16, body: 20 } as const;
const MAX_UNPACKED_BYTES = 2 ** 24;
const NO_MOVE = 255;
const STALE = 128;
const STEPS_PER_DOUBLING = 4;

/** Like bytes compress better side by side. */
const COLUMNS = ['counts', 'cells', 'restMoves', 'efforts', 'lowScores', 'highScores'] as const;
type Column = (typeof COLUMNS)[number];

function refuse(fault: string): never {
  throw new BookError('bad-book', `The opening book ${fault}.`);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function byColumn<Value>(make: (index: number) => Value): Record<Column, Value> {
  const pairs = COLUMNS.map((name, index) => [name, make(index)]);
  return Object.fromEntries(pairs) as Record<Column, Value>;
}

function writeTree(tree: Tree, columns: Record<Column, number[]>): void {
  const written = new Set<Entry>();
  const write = (entry: Entry): void => {
    if (written.has(entry)) return;
    written.add(entry);
    const effort = Math.round(STEPS_PER_DOUBLING * Math.log2(entry.restNodes + 1));
    columns.efforts.push(effort + (entry.isStale ? STALE : 0));
    columns.restMoves.push(entry.restMove ?? NO_MOVE);
    columns.lowScores.push(entry.restScore & 255);
    columns.highScores.push((entry.restScore >> 8) & 255);
    columns.counts.push(entry.branches.length);
    for (const branch of entry.branches.toSorted((a, b) => a.cell - b.cell)) {
      columns.cells.push(branch.cell);
      write(branch.entry);
    }
  };
  for (const root of tree.roots) {
    columns.counts.push(root.line.length);
    columns.cells.push(...root.line);
    write(root);
  }
  columns.counts.push(NO_MOVE);
}

export function encodeBook({ weightsId, trees }: BookContents): Uint8Array {
  const columns = byColumn((): number[] => []);
  for (const [rule, tree] of trees) {
    columns.counts.push(RULES.indexOf(rule));
    writeTree(tree, columns);
  }
  columns.counts.push(NO_MOVE);

  const lengths = COLUMNS.map((name) => columns[name].length);
  const prefix = lengths.flatMap((length) => [0, 8, 16, 24].map((bit) => (length >> bit) & 255));
  const unpacked = Uint8Array.from([prefix, ...Object.values(columns)].flat());
  const body = deflateSync(unpacked, { level: 9 });
  const file = new Uint8Array(AT.body + body.length);
  const header = viewOf(file);
  file.set(body, AT.body);
  header.setUint32(0, MAGIC, true);
  header.setUint32(AT.version, VERSION, true);
  header.setUint32(AT.weightsId, weightsId, true);
  header.setUint32(AT.length, unpacked.length, true);
  header.setUint32(AT.checksum, fnv1a(file.subarray(AT.weightsId)), true);
  return file;
}

function unpack(file: Uint8Array): Uint8Array {
  if (file.length < AT.body) refuse(`is truncated: it has only ${file.length} bytes`);
  const field = (at: number): number => viewOf(file).getUint32(at, true);
  if (field(0) !== MAGIC) refuse('is not a Wuzi book file');
  if (field(AT.version) !== VERSION) {
    refuse(`has version ${field(AT.version)}, and this Wuzi reads version ${VERSION}`);
  }
  if (field(AT.checksum) !== fnv1a(file.subarray(AT.weightsId))) {
    refuse('is damaged: its checksum is wrong');
  }
  if (field(AT.length) > MAX_UNPACKED_BYTES) refuse('is too large: it unpacks to over 16 MB');
  return inflateSync(file.subarray(AT.body), { out: new Uint8Array(field(AT.length)) });
}

function columnReaders(unpacked: Uint8Array): Record<Column, () => number> {
  let start = 4 * COLUMNS.length;
  return byColumn((index) => {
    const bytes = unpacked.subarray(start, (start += viewOf(unpacked).getUint32(4 * index, true)));
    let at = 0;
    return () => (at < bytes.length ? bytes[at++] : refuse('is damaged: it ends too soon'));
  });
}

function readTree(next: Record<Column, () => number>): Tree {
  const tree = new Tree();
  const checked = (cell: Cell, line: readonly Cell[]): Cell =>
    cell < POINTS.length && !line.includes(cell) && line.length < LONGEST_LINE
      ? cell
      : refuse('is damaged: it holds an impossible move');
  const enter = (line: readonly Cell[]): Entry => {
    const known = tree.size;
    const entry = tree.reach(line);
    if (tree.size === known) return entry;
    const [effort, restMove] = [next.efforts(), next.restMoves()];
    entry.isStale = effort >= STALE;
    entry.restNodes = Math.round(2 ** ((effort % STALE) / STEPS_PER_DOUBLING)) - 1;
    entry.restMove = restMove === NO_MOVE ? undefined : checked(restMove, entry.line);
    entry.restScore = next.lowScores() | ((next.highScores() << 24) >> 16);
    for (let left = next.counts(); left > 0; left--) {
      const cell = checked(next.cells(), entry.line);
      entry.branches.push({ cell, entry: enter([...entry.line, cell]) });
    }
    backUp(entry);
    return entry;
  };
  for (let length = next.counts(); length !== NO_MOVE; length = next.counts()) {
    const line: Cell[] = [];
    while (line.length < length) line.push(checked(next.cells(), line));
    tree.roots.push(enter(line));
  }
  return tree;
}

export function decodeBook(file: Uint8Array): BookContents {
  try {
    const next = columnReaders(unpack(file));
    const trees = new Map<Rule, Tree>();
    for (let index = next.counts(); index !== NO_MOVE; index = next.counts()) {
      trees.set(RULES[index] ?? refuse('is damaged: it names an unknown rule'), readTree(next));
    }
    return { weightsId: viewOf(file).getUint32(AT.weightsId, true), trees };
  } catch (error) {
    if (error instanceof BookError) throw error;
    return refuse('is damaged: it cannot be unpacked');
  }
}
