import type { Move } from '../../rules/position.ts';
import { pointAsWritten, pointFromTop } from '../grid.ts';
import type { ReadContext } from '../read-context.ts';
import { refuse } from '../problems.ts';
import { lineOf } from '../tree.ts';
import { titleOf, type TextLine } from './text-lines.ts';

const GOMOCUP_SIZE = 20;
/** A line that starts or ends as an opening does is no title. */
const DAMAGED_OPENING = /^-?\d+\s*,|(?:,\s*-?\d{1,2}\s*){3}$/;

/** Each line is pairs of offsets from the centre, with rows counted downwards. */
export function readOpeningList(lines: readonly TextLine[], context: ReadContext): void {
  context.expectGames(lines.filter(({ numbers }) => numbers).length);
  const extent = context.guessExtent(GOMOCUP_SIZE);
  const centre = Math.floor(extent.width / 2);
  let heading: TextLine[] = [];
  for (const [index, textLine] of lines.entries()) {
    const { numbers, line, text, plain } = textLine;
    if (!numbers) {
      if (DAMAGED_OPENING.test(plain)) refuse('unexpected', { line }, text);
      heading.push(textLine);
      continue;
    }
    if (numbers.length % 2 === 1) refuse('odd-count', { line });
    const moves = Array.from({ length: numbers.length / 2 }, (_, move): Move => {
      const [right, down] = numbers.slice(2 * move, 2 * move + 2);
      const point = pointFromTop(centre + right, centre + down, extent);
      return point ?? pointAsWritten(`${right},${down}`);
    });
    const rule = { likely: 'freestyle' } as const;
    context.add({ extent, rule, info: titleOf(heading), root: lineOf(moves) });
    context.progress(index / lines.length);
    heading = [];
  }
  for (const { line, text } of heading) context.warn('left-out', { line }, text);
}
