import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { type Point, placeFromTop } from '../../rules/point.ts';
import { opponentOf, type Colour } from '../../rules/position.ts';
import { guessCharset } from '../charset.ts';
import { indexOfPoint } from '../grid.ts';
import { refuse } from '../problems.ts';
import { addChild, addComment, childWith, newNode, notesOf, walk } from '../tree.ts';
import type { GameTree, TreeNode } from '../tree.ts';
import { BOARD_SIZE, FLAG, HAS_BOARD_TEXT, HEADER_LENGTH, NEWEST_VERSION } from './layout.ts';
import { NO_POINT, PASS_COMMENT, SIGNATURE, START_PROPERTY, TITLE_END } from './layout.ts';

function byteOf(point: Point): number {
  if (indexOfPoint(point, BOARD_SIZE) < 0) refuse('does-not-fit', {}, point);
  const { x, y } = placeFromTop(point, BOARD_SIZE);
  return 16 * y + x + 1;
}

function childFor(parent: TreeNode, { move, colour }: TreeNode): TreeNode {
  return childWith(parent, move) ?? addChild(parent, newNode(move, colour));
}

/** One tree of all the games, in which the sides take turns, as a lib file needs. */
function merge(games: Iterable<GameTree>): TreeNode {
  const root = newNode();
  for (const game of games) {
    const path: { copy: TreeNode; toMove: Colour }[] = [];
    walk(game.root, {
      enter(node, parent, depth) {
        let { copy, toMove } = parent ? path[depth - 1] : { copy: root, toMove: 'black' as Colour };
        if (node.colour && node.colour !== toMove) copy = childFor(copy, newNode('pass', toMove));
        if (parent) copy = childFor(copy, node);
        if (node.colour) toMove = opponentOf(node.colour);
        path[depth] = { copy, toMove };
        if (!node.notes) return;
        const { comment = '', ...rest } = node.notes;
        Object.assign(notesOf(copy), rest);
        addComment(copy, comment);
      },
    });
  }
  return root;
}

/** The zero that ends a text and the backspace that ends a title cannot stand within one. */
function plain(text: string = ''): string {
  return text.replaceAll('\0', ' ').replaceAll(TITLE_END, ' ');
}

function commentOf({ move, notes }: TreeNode): string {
  const title = plain(notes?.title);
  const body = plain(notes?.comment ?? (move === 'pass' ? PASS_COMMENT : ''));
  return title || body ? title + TITLE_END + body.replace(/\r\n?|\n/g, '\r\n') : '';
}

/**
 * RenLib shows text in the system's code page, which for Chinese is GBK. Chinese text is written
 * in that if all of it fits and will be recognised again. Anything else is written in UTF-8.
 */
function chooseEncoder(texts: readonly string[]): (text: string) => Uint8Array {
  const all = texts.join(' ');
  const asGbk = createMultibyteEncoder('gbk');
  try {
    const guess = guessCharset(asGbk(all), () => 'doubtful');
    if (/\p{Script=Han}/u.test(all) && guess === 'gb18030') return asGbk;
  } catch {
    // GBK lacks one of the characters.
  }
  return (text) => new TextEncoder().encode(text);
}

function textsIn(root: TreeNode): string[] {
  const texts: string[] = [];
  walk(root, {
    enter(node) {
      if (node.notes) texts.push(commentOf(node), ...(node.notes.labels ?? []).map((l) => l.text));
    },
  });
  return texts;
}

/** The labels whose point has no child to carry them. Each is written as a node without a move. */
function looseLabels(node: TreeNode): { point: Point; text: string }[] {
  return node.notes?.labels?.filter(({ point }) => !childWith(node, point)) ?? [];
}

export function writeLib(games: Iterable<GameTree>): Uint8Array {
  const root = merge(games);
  const encode = chooseEncoder(textsIn(root));
  const bytes = [...SIGNATURE, ...NEWEST_VERSION];
  while (bytes.length < HEADER_LENGTH) bytes.push(0xff);

  function writeEntry(point: number, flags: number, comment: string, label?: string): void {
    const hasLabel = label !== undefined;
    bytes.push(point, flags | (comment ? FLAG.hasComment : 0) | (hasLabel ? FLAG.hasMoreFlags : 0));
    if (hasLabel) bytes.push(0, HAS_BOARD_TEXT);
    for (const text of [...(comment ? [comment] : []), ...(hasLabel ? [plain(label)] : [])]) {
      for (const byte of encode(text)) bytes.push(byte);
      do bytes.push(0);
      while (bytes.length % 2 === 1);
    }
  }

  walk(root, {
    enter(node, parent) {
      const { move, notes, children } = node;
      const isLast = !parent || (parent.children.at(-1) === node && !looseLabels(parent).length);
      const flags =
        (isLast ? 0 : FLAG.hasSibling) |
        (children.length + looseLabels(node).length === 0 ? FLAG.isLeaf : 0) |
        (notes?.marks?.some(({ point }) => point === move) ? FLAG.isMarked : 0) |
        (notes?.other?.[START_PROPERTY] ? FLAG.isStart : 0) |
        (parent && !move ? FLAG.isNotMove : 0);
      const label = move && parent?.notes?.labels?.find(({ point }) => point === move)?.text;
      writeEntry(move && move !== 'pass' ? byteOf(move) : NO_POINT, flags, commentOf(node), label);
    },
    leave(node) {
      const labels = looseLabels(node);
      for (const [index, { point, text }] of labels.entries()) {
        const sibling = index < labels.length - 1 ? FLAG.hasSibling : 0;
        writeEntry(byteOf(point), FLAG.isNotMove | FLAG.isLeaf | sibling, '', text);
      }
    },
  });
  return Uint8Array.from(bytes);
}
