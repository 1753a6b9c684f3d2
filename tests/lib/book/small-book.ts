import { encodeTrees } from '../../../cli/book/tree-file.ts';
import { Tree } from '../../../cli/book/tree.ts';
import { readBook } from '../../../lib/book/book.ts';
import { cellOf, pointFinder, POINTS } from '../../../lib/book/line.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Rule } from '../../../lib/rules/rule.ts';

export const pointsIn = (text: string) => (text.match(/[a-o]\d+/g) ?? []) as Point[];
export const cellsIn = (text: string) => pointsIn(text).map(cellOf);

/** Each line's last move is what a search found, with its score. The moves before it are branches. */
export function treeOf(lines: Record<string, number>, nodes = 1_000_000) {
  const tree = new Tree();
  for (const [text, score] of Object.entries(lines)) {
    const line = cellsIn(text);
    let entry = tree.root([]);
    for (const [at, cell] of line.entries()) {
      const pointsFor = pointFinder(line.slice(0, at));
      const inBook = POINTS.findIndex((_, each) => pointsFor(each).includes(POINTS[cell]));
      if (at < line.length - 1) entry = tree.branch(entry, inBook);
      else Object.assign(entry, { restMove: inBook, restScore: score, restNodes: nodes });
    }
  }
  tree.backUpAll();
  return tree;
}

export function fileOf(lines: Record<string, number>, rule: Rule = 'renju', nodes?: number) {
  return encodeTrees({ weightsId: 0, trees: new Map([[rule, treeOf(lines, nodes)]]) });
}

export function bookOf(...args: Parameters<typeof fileOf>) {
  return readBook(fileOf(...args));
}
