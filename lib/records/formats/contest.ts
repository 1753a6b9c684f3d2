import { DEFAULT_SIZE } from '../../rules/position.ts';
import { pointAsWritten, square } from '../grid.ts';
import { checkDepth, refuse } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { winnerNamed } from '../sides.ts';
import { addChild, addComment, filledIn, newNode, type GameInfo, type TreeNode } from '../tree.ts';
import { placeOf, readHeading, textLines } from './text-lines.ts';

// The record of China's university contests for game programs:
// `{[C5][first team][second team][result][time and place][event];B(H,8)MARK[1];W(H,9)}`.

/** Some programs write the moves alone. */
const START = /[{｛]\s*(?:[[［]\s*[cｃ][5５]\s*[\]］]|(?=;?b\([a-z],\d))/gi;
/** Some programs leave the brackets off a result or a date. */
const TAG = /\s*(?:[[［]([^[\]［］]{0,200})[\]］]|([^[\]［］;{}()]{1,40})(?=[[［]))/y;
const MOVE = /[\s;]*([bw])\s*\(\s*([a-z])\s*,\s*(\d{1,2})\s*\)(?:\s*mark\s*\[(-?\d)\])?/iy;
const END = /[\s;]*\}/y;
const LIKE_A_MOVE = /[bw]\s*\(\s*[a-z]\s*,\s*\d/i;

export function isContest(sample: string): boolean {
  return sample.search(START) >= 0;
}

function infoOf([black, white, result = '', occasion = '', event]: readonly string[]): GameInfo {
  const [, date, place] = /^([\d\s.:/年月日-]*)(.*)$/s.exec(occasion) ?? [];
  const info = filledIn({ black, white, date: date.trim(), place, event });
  const winner = winnerNamed(result);
  if (winner) info.winner = winner;
  else if (result) info.ending = result;
  return info;
}

/** Full-width signs become plain ones, and every character keeps its offset. */
function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (sign) => sign.normalize('NFKC'));
}

export function readContest(text: string, context: ReadContext): void {
  const plain = narrowed(text);
  let at = 0;
  const take = (pattern: RegExp, from: string): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(from);
    if (match) at = pattern.lastIndex;
    return match;
  };

  function readMoves(start: number): TreeNode {
    const root = newNode();
    let [node, depth] = [root, 0];
    for (let move = take(MOVE, plain); move; move = take(MOVE, plain)) {
      const [, side, column, row, mark] = move;
      const point = pointAsWritten(column.toLowerCase() + Number(row));
      checkDepth(++depth);
      node = addChild(node, newNode(point, /b/i.test(side) ? 'black' : 'white'));
      if (mark) addComment(node, `MARK[${mark}]`);
    }
    if (take(END, plain)) return root;
    if (!plain.includes('}', at)) refuse('cut-short', placeOf(text, start));
    take(/[\s;]*/y, plain);
    return refuse('unexpected', placeOf(text, at), /^.[^;}]*/s.exec(text.slice(at, at + 99))?.[0]);
  }

  for (const { index, 0: opening } of text.matchAll(START)) {
    const stray = plain.slice(at, index).search(LIKE_A_MOVE);
    if (stray >= 0) refuse('unexpected', placeOf(text, at + stray), text.slice(at + stray, index));
    const title = readHeading(textLines(text.slice(at, index)), context);
    at = index + opening.length;
    const tags: string[] = [];
    for (let tag = take(TAG, text); tag; tag = take(TAG, text))
      checkDepth(tags.push((tag[1] ?? tag[2]).trim()));
    const [info, root] = [{ ...title, ...infoOf(tags) }, readMoves(index)];
    context.add({ extent: square(DEFAULT_SIZE), rule: { likely: 'renju' }, info, root });
    context.progress(at / text.length);
  }
  for (const rest of textLines(text.slice(at)).slice(0, 1))
    context.warn('left-out', placeOf(text, at), rest.text);
}
