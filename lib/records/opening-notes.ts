import type { Point } from '../rules/point.ts';
import type { Colour } from '../rules/position.ts';
import { square } from './grid.ts';
import { readPoint } from './sgf/notes.ts';
import { FIFTH_MOVES } from './sgf/properties.ts';
import { writePoint } from './sgf/write.ts';
import { notesOf, type TreeNode } from './tree.ts';

// What an opening rule's players did besides placing stones. It is kept among a node's other SGF
// properties, so it goes wherever the record does.

/** Renju servers keep the fifth moves that were offered in one of these. */
export const OFFER_PROPERTIES = ['5A', 'FA'] as const;

/** Notes the colour that was taken by the player who could swap after this stone. */
export function noteColourTaken(node: TreeNode, colour: Colour): void {
  (notesOf(node).other ??= {}).SW = [colour === 'black' ? 'B' : 'W'];
}

export function colourTakenAfter(node: TreeNode | undefined): Colour | undefined {
  const letter = node?.notes?.other?.SW?.[0];
  return letter === 'B' ? 'black' : letter === 'W' ? 'white' : undefined;
}

/** Notes on the fifth move all those that were offered, itself among them. */
export function noteOffers(fifth: TreeNode, offers: readonly Point[], size: number): void {
  (notesOf(fifth).other ??= {})[FIFTH_MOVES] = offers.map((point) => writePoint(point, size));
}

function offersAsWritten(nodes: readonly TreeNode[]): string[] | undefined {
  const lists = nodes.flatMap(({ notes }) => OFFER_PROPERTIES.map((name) => notes?.other?.[name]));
  return lists.find((offers) => offers?.length);
}

/** How many fifth moves were offered, if any of these nodes says. */
export function offersNotedIn(nodes: readonly TreeNode[]): number | undefined {
  return offersAsWritten(nodes)?.length;
}

/**
 * The fifth moves that were offered, if the path ends at the fourth move or the fifth. The list may
 * stand on the fifth move or before it, and may leave out the move that was kept.
 */
export function offersAt(path: readonly TreeNode[], size: number): Point[] {
  const played = path.filter(({ move }) => move);
  if (played.length !== 4 && played.length !== 5) return [];
  const fifths = played.length === 5 ? played.slice(4) : played[3].children;
  const fifth = fifths.find((node) => offersAsWritten([node]));
  // A list above the fourth move belongs to the main line, and not to a variation that leaves it.
  const isMain = path.every((node, depth) => depth === 0 || path[depth - 1].children[0] === node);
  const written = offersAsWritten(fifth ? [fifth] : isMain ? path : played.slice(3)) ?? [];
  const points = written.flatMap((text) => readPoint(text.trim(), square(size)) ?? []);
  return [...new Set(fifth?.move && fifth.move !== 'pass' ? [...points, fifth.move] : points)];
}
