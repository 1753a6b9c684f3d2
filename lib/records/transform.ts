import { allPoints, type Point } from '../rules/point.ts';
import { transformPoint, type Symmetry } from '../rules/symmetry.ts';
import { square } from './grid.ts';
import { OFFER_PROPERTIES } from './opening-notes.ts';
import { readPoint } from './sgf/notes.ts';
import { writePoint } from './sgf/write.ts';
import { walk, type GameTree } from './tree.ts';

/** Turns or mirrors every move and mark of a game, in place. */
export function transformTree({ root, size }: GameTree, symmetry: Symmetry): void {
  const images = new Map(
    allPoints(size).map((point) => [point, transformPoint(point, symmetry, size)]),
  );
  const imageOf = (point: Point): Point => images.get(point) ?? point;
  const imageOfText = (text: string): string => {
    const point = readPoint(text, square(size));
    return point ? writePoint(imageOf(point), size) : text;
  };
  walk(root, {
    enter(node) {
      if (node.move && node.move !== 'pass') node.move = imageOf(node.move);
      if (!node.notes) return;
      const { labels = [], marks = [], arrows = [], setUp, other } = node.notes;
      for (const mark of [...labels, ...marks]) mark.point = imageOf(mark.point);
      for (const arrow of arrows) [arrow.from, arrow.to] = [arrow.from, arrow.to].map(imageOf);
      for (const list of ['black', 'white', 'empty'] as const) {
        if (setUp) setUp[list] = setUp[list].map(imageOf);
      }
      for (const name of OFFER_PROPERTIES) {
        if (other?.[name]) other[name] = other[name].map(imageOfText);
      }
    },
  });
}
