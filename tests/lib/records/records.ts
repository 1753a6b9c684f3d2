import fc from 'fast-check';
import type { ReadOptions } from '../../../lib/records/read-context.ts';
import { describeProblem } from '../../../lib/records/problems.ts';
import { readRecords } from '../../../lib/records/read.ts';
import { addChild, mainPath, newNode, SHAPES, SIGNS } from '../../../lib/records/tree.ts';
import type { GameTree, Notes, TreeNode } from '../../../lib/records/tree.ts';
import type { WriteFormat } from '../../../lib/records/write-formats.ts';
import { writeRecords } from '../../../lib/records/write.ts';
import { pointAt } from '../../../lib/rules/point.ts';
import { opponentOf, type Colour } from '../../../lib/rules/position.ts';
import { RULES } from '../../../lib/rules/rule.ts';

export function read(source: string | Iterable<number>, options?: ReadOptions) {
  const bytes = typeof source === 'string' ? Buffer.from(source) : source;
  const outcome = readRecords(Uint8Array.from(bytes), options);
  if (!outcome.ok) throw new Error(describeProblem(outcome.error));
  return outcome.value;
}

export function write(games: GameTree[], format: WriteFormat) {
  const outcome = writeRecords(games, format);
  if (!outcome.ok) throw new Error(describeProblem(outcome.error));
  return outcome.value;
}

const movesOf = ({ root }: GameTree) =>
  mainPath(root)
    .flatMap(({ move }) => move ?? [])
    .join(' ');

export const linesOf = (source: string | Iterable<number>, options?: ReadOptions) =>
  read(source, options).games.map(movesOf);

export const warningsOf = (source: string | Iterable<number>) =>
  read(source).warnings.map(describeProblem);

export const LIB_HEADER = [
  ...Buffer.from('\xffRenLib\xff\x03\x04', 'latin1'),
  ...Array(10).fill(255),
];

/** Text made of what each format uses for its own syntax. */
export const awkwardText = fc
  .array(
    fc.constantFrom(...'\\]\\[:;()<>&"\'#?,乗五é😀', 'h8', '1,2', '-1', 'a b', 'x\ny', '(;B[hh])'),
    { minLength: 1, maxLength: 5 },
  )
  .map((parts) => parts.join(''));

interface Features {
  size?: number;
  branches?: boolean;
  passes?: boolean;
  notes?: (size: number) => fc.Arbitrary<Notes>;
}

export const pointOn = (size: number) =>
  fc.nat(size * size - 1).map((index) => pointAt(index % size, Math.floor(index / size)));

export const everyNote = (size: number): fc.Arbitrary<Notes> =>
  fc.record(
    {
      comment: awkwardText,
      title: awkwardText,
      timeMs: fc.nat(),
      labels: fc.tuple(fc.record({ point: pointOn(size), text: awkwardText })),
      marks: fc.tuple(fc.record({ point: pointOn(size), shape: fc.constantFrom(...SHAPES) })),
      sign: fc.constantFrom(...SIGNS),
      arrows: fc.tuple(
        fc.record({ from: pointOn(size), to: pointOn(size) }).filter(({ from, to }) => from !== to),
      ),
      other: fc.record({ FA: fc.tuple(awkwardText) }),
    },
    { requiredKeys: ['comment'] },
  );

/** Grows a tree by adding each move under an earlier node where it is possible. */
export function trees({ size: fixedSize, branches, passes, notes }: Features) {
  const sizes = fixedSize ? fc.constant(fixedSize) : fc.integer({ min: 5, max: 22 });
  return sizes.chain((size) => {
    const move = passes
      ? fc.oneof(pointOn(size), pointOn(size), fc.constant('pass' as const))
      : pointOn(size);
    const note = notes
      ? fc.option(notes(size), { nil: undefined, freq: 2 })
      : fc.constant(undefined);
    const steps = fc.array(fc.tuple(fc.nat(), move, note), { minLength: 1, maxLength: 30 });
    return fc.tuple(steps, fc.constantFrom(...RULES)).map(([steps, rule]): GameTree => {
      const paths: TreeNode[][] = [[newNode()]];
      for (const [choice, move, notes] of steps) {
        const path = paths[branches ? choice % paths.length : paths.length - 1];
        const parent = path.at(-1)!;
        const taken = [...(move === 'pass' ? [] : path), ...parent.children];
        if (taken.some((node) => node.move === move)) continue;
        const colour: Colour = opponentOf(parent.colour ?? 'white');
        paths.push([...path, addChild(parent, { ...newNode(move, colour), notes })]);
      }
      return { size, rule, info: {}, root: paths[0][0] };
    });
  });
}
