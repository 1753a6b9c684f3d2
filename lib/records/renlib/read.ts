import type { Point } from '../../rules/point.ts';
import { opponentOf, type Colour, type Move } from '../../rules/position.ts';
import { decoderFor, guessCharset, type Decode } from '../charset.ts';
import { pointAsWritten, pointFromTop, square } from '../grid.ts';
import type { ReadContext } from '../read-context.ts';
import { checkDepth, refuse } from '../problems.ts';
import { addChild, addComment, childWith, newNode, notesOf, type TreeNode } from '../tree.ts';
import { forEachEntry, type Entry } from './entries.ts';
import { BOARD_SIZE, FLAG, HEADER_LENGTH, NEWEST_VERSION, NO_POINT } from './layout.ts';
import { PASS_COMMENT, SIGNATURE, START_PROPERTY, TITLE_END } from './layout.ts';

const BOARD = square(BOARD_SIZE);
const CENTRE_BYTE = 0x78;
const CHARSET_SAMPLE_BYTES = 2 ** 14;

/** Where the next node goes. */
interface Slot {
  readonly parent: TreeNode;
  readonly toMove: Colour;
  readonly depth: number;
}

export function hasLibHeader(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** The oldest lib files have no header, and begin with h8. */
export function mayBeOldLib(bytes: Uint8Array): boolean {
  return bytes[0] === CENTRE_BYTE && bytes.length >= 2;
}

function checkHeader(bytes: Uint8Array): number {
  if (!hasLibHeader(bytes)) return 0;
  if (bytes.length < HEADER_LENGTH) refuse('cut-short', { byte: 1 });
  const [major, minor] = bytes.subarray(SIGNATURE.length);
  const isNewer = (major - NEWEST_VERSION[0] || minor - NEWEST_VERSION[1]) > 0;
  return isNewer ? refuse('newer-version', {}, `${major}.${minor}`) : HEADER_LENGTH;
}

/** The charset is not recorded, so it is guessed from the texts that are not plain ASCII. */
function sampleTexts(bytes: Uint8Array, start: number, context: ReadContext): Uint8Array {
  const sample: number[] = [];
  forEachEntry(bytes, start, ({ comment, boardText }) => {
    context.countNodes(boardText ? 2 : 1);
    if ((!comment && !boardText) || sample.length > CHARSET_SAMPLE_BYTES) return;
    for (const text of [comment, boardText]) {
      if (!text?.some((byte) => byte >= 0x80)) continue;
      sample.push(...text.subarray(0, CHARSET_SAMPLE_BYTES), ' '.charCodeAt(0));
    }
  });
  return Uint8Array.from(sample);
}

function pointOf(byte: number): Point | undefined {
  return pointFromTop((byte & 15) - 1, byte >> 4, BOARD);
}

function moveOf({ point, flags }: Entry): Move | undefined {
  if (flags & FLAG.isNotMove) return undefined;
  if (point === NO_POINT) return 'pass';
  return pointOf(point) ?? pointAsWritten(`Point ${point}`);
}

function annotate(node: TreeNode, entry: Entry, decode: Decode): void {
  const text = entry.comment ? decode(entry.comment) : entry.oldComment;
  if (text) {
    const parts = text.replace(/\r\n?/g, '\n').split(TITLE_END);
    const title = parts.length > 1 ? parts.shift() : undefined;
    const body = parts.join('\n');
    if (title) notesOf(node).title = title;
    const isKnown = body === node.notes?.comment || (node.move === 'pass' && body === PASS_COMMENT);
    if (!isKnown) addComment(node, body);
  }
  const point = entry.flags & FLAG.isMarked ? pointOf(entry.point) : undefined;
  if (point) notesOf(node).marks = [{ point, shape: 'triangle' }];
  if (entry.flags & FLAG.isStart) notesOf(node).other = { [START_PROPERTY]: ['1'] };
}

/** A move that repeats a sibling's is merged with it, as RenLib does. */
function place(entry: Entry, { parent, toMove }: Slot): TreeNode {
  const move = moveOf(entry);
  const sibling = childWith(parent, move);
  if (sibling) return sibling;
  const onlyCarriesLabel = !move && entry.boardText && !entry.comment && entry.flags & FLAG.isLeaf;
  const node = newNode(move, move && toMove);
  return onlyCarriesLabel ? node : addChild(parent, node);
}

export function readLib(bytes: Uint8Array, context: ReadContext): void {
  const start = checkHeader(bytes);
  const decode = decoderFor(context, sampleTexts(bytes, start, context), guessCharset);
  const root = newNode();
  const awaitingSibling: Slot[] = [];
  let slot: Slot = { parent: root, toMove: 'black', depth: 1 };
  let isFirst = true;

  forEachEntry(bytes, start, (entry) => {
    const isRoot = isFirst && entry.point === NO_POINT;
    isFirst = false;
    if (isRoot) return annotate(root, entry, decode);
    checkDepth(slot.depth, { byte: entry.end });

    const node = place(entry, slot);
    annotate(node, entry, decode);
    const point = entry.boardText && pointOf(entry.point);
    if (point && entry.boardText) {
      (notesOf(slot.parent).labels ??= []).push({ point, text: decode(entry.boardText) });
    }
    if (entry.flags & FLAG.hasSibling) awaitingSibling.push(slot);
    const toMove = node.move ? opponentOf(slot.toMove) : slot.toMove;
    const resumed = entry.flags & FLAG.isLeaf ? awaitingSibling.pop() : undefined;
    slot = resumed ?? { parent: node, toMove, depth: slot.depth + 1 };
    context.progress(entry.end / bytes.length);
  });
  context.add({ extent: BOARD, rule: { likely: 'renju' }, info: {}, root });
}
