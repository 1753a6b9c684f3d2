import { byColumn, type Columns, effortOf, NONE, packFile } from '../../lib/book/file.ts';
import { STALE, unpackFile } from '../../lib/book/file.ts';
import { type Index, Positions } from '../../lib/book/positions.ts';
import { type Rule, RULES } from '../../lib/rules/rule.ts';
import { backUp, type Entry, Tree } from './tree.ts';

export interface GrowingBook {
  readonly weightsId: number;
  readonly trees: Map<Rule, Tree>;
}

function writeTree(tree: Tree, columns: Columns<number[]>): void {
  const written = new Set<Entry>();
  const write = (entry: Entry): void => {
    if (written.has(entry)) return;
    written.add(entry);
    columns.efforts.push(effortOf(entry.restNodes) + (entry.isStale ? STALE : 0));
    columns.moves.push(entry.restMove ?? NONE);
    columns.lows.push(entry.restScore & 255);
    columns.highs.push((entry.restScore >> 8) & 255);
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
  columns.counts.push(NONE);
}

export function encodeTrees({ weightsId, trees }: GrowingBook): Uint8Array {
  const columns = byColumn((): number[] => []);
  for (const [rule, tree] of trees) {
    columns.counts.push(RULES.indexOf(rule));
    writeTree(tree, columns);
  }
  columns.counts.push(NONE);
  return packFile({ weightsId, columns: byColumn((name) => Uint8Array.from(columns[name])) });
}

export function decodeTrees(file: Uint8Array): GrowingBook {
  const { weightsId, columns } = unpackFile(file);
  const positions = new Positions(columns);
  const trees = new Map<Rule, Tree>();
  const filled = new Set<Entry>();
  const fill = (tree: Tree, entry: Entry, index: Index): void => {
    if (filled.has(entry)) return;
    filled.add(entry);
    for (const branch of positions.branchesOf(index)) {
      fill(tree, tree.branch(entry, branch.cell), branch.index);
    }
    backUp(Object.assign(entry, positions.restOf(index)));
  };
  for (const { rule, line, index } of positions.roots) {
    const tree = trees.get(rule) ?? new Tree();
    trees.set(rule, tree);
    fill(tree, tree.root(line), index);
  }
  return { weightsId, trees };
}
