import { COLOURS, pointsOf, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { inverseOf, SYMMETRIES, transformPoint } from '../../../lib/rules/symmetry.ts';
import type { Symmetry } from '../../../lib/rules/symmetry.ts';
import { mapLines, withProofs, type Findings, type RatedLine } from './findings.ts';

/** How a position on the board lies against the one orientation in which it is stored. */
export class Orientation {
  /** Names the rule and the whole position, so no two can be confused. It is stored, and never changes. */
  readonly key: string;
  /** Those that lead to the stored orientation. A symmetric position has several. */
  readonly #symmetries: readonly Symmetry[];
  readonly #size: number;

  constructor(position: Position, rule: Rule) {
    const { size, toMove } = position;
    const sides = COLOURS.map((colour) => pointsOf(position, colour));
    const images = SYMMETRIES.map((symmetry) =>
      sides
        .map((points) => points.map((point) => transformPoint(point, symmetry, size)))
        .map((points) => points.sort().join(''))
        .join('/'),
    );
    const [least] = images.toSorted();
    this.key = `${rule}/${size}/${least}/${toMove[0]}`;
    this.#symmetries = SYMMETRIES.filter((_, index) => images[index] === least);
    this.#size = size;
  }

  /** In a symmetric position, a proof holds for each twin of its move. */
  toStored(findings: Findings): Findings {
    const proofs = this.#symmetries.flatMap((symmetry) =>
      findings.proofs.map((line) => this.#turned(line, symmetry)),
    );
    const turned = mapLines(findings, (line) => this.#turned(line, this.#symmetries[0]));
    return { ...turned, proofs: withProofs([], proofs) };
  }

  toShown(findings: Findings): Findings {
    return mapLines(findings, (line) => this.#turned(line, inverseOf(this.#symmetries[0])));
  }

  #turned(line: RatedLine, symmetry: Symmetry): RatedLine {
    return { ...line, moves: line.moves.map((move) => transformPoint(move, symmetry, this.#size)) };
  }
}
