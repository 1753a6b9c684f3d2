import { readHeading, type TextLine } from '../formats/text-lines.ts';
import { movesIn } from '../lists/tokens.ts';
import { refuse } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { SOLUTION, tokensOf, type Fields } from './fields.ts';
import { addFromFields } from './from-fields.ts';
import { colourNamed, moverIn } from '../sides.ts';

// Problems that are typed as each side's stones: `Black: h8 i8` and `White: h9 i9`.

const LIST =
  /(black|white|[黑黒白][方棋]?|ч[её]рные|белые)(?:子| stones)? ?: *((?:[a-z]\d{1,2}[ ,;、.]*)+)/giu;

type List = readonly [field: 'blackStones' | 'whiteStones', points: string];

/** Empty unless the line is nothing but such lists. */
function listsIn({ plain }: TextLine): List[] {
  if (plain.replace(LIST, '').trim()) return [];
  return [...plain.matchAll(LIST)].map(([, side, points]) => [
    `${colourNamed(side) ?? 'black'}Stones`,
    points,
  ]);
}

const countPoints = (text: string): number => movesIn(tokensOf(text)).length;

/** With one point after each colour, they are the moves of a game. */
export function isStoneLists(sample: readonly TextLine[]): boolean {
  const lists = sample.flatMap(listsIn).slice(0, 2);
  return (
    lists.length === 2 &&
    lists[0][0] !== lists[1][0] &&
    lists.some(([, points]) => countPoints(points) > 1)
  );
}

interface Problem {
  readonly line: number;
  readonly heading: TextLine[];
  readonly fields: Fields;
}

const namesSide = ({ plain }: TextLine): boolean => moverIn(plain) !== undefined;
const isWhole = ({ fields }: Problem): boolean => Boolean(fields.blackStones && fields.whiteStones);

export function readStoneLists(lines: readonly TextLine[], context: ReadContext): void {
  const problems: Problem[] = [];
  let words: TextLine[] = [];
  for (const each of lines) {
    const { line, plain, text } = each;
    const [lists, solution, last] = [listsIn(each), SOLUTION.exec(plain)?.[1], problems.at(-1)];
    for (const [field, points] of lists) {
      let problem = problems.at(-1);
      if (!problem || isWhole(problem)) {
        context.expectGames(problems.push((problem = { line, heading: words, fields: {} })));
        words = [];
      }
      if (problem.fields[field]) refuse('unexpected', { line }, text);
      problem.fields[field] = points;
    }
    if (lists.length > 0) continue;
    // A side to move that follows the stones at once is theirs, unless their heading has named one.
    const isTheirs = last && words.length === 0 && namesSide(each) && !last.heading.some(namesSide);
    if (solution && last) last.fields.solution = solution;
    else if (countPoints(plain) > 1) refuse('unexpected', { line }, text);
    else (isTheirs ? last.heading : words).push(each);
  }
  for (const { line, text } of words) context.warn('left-out', { line }, text);
  for (const problem of problems) {
    const { line, heading, fields } = problem;
    if (!isWhole(problem)) refuse('cut-short', { line });
    addFromFields({ ...readHeading(heading, context), ...fields }, { line }, context);
  }
}
