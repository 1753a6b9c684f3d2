import { SHAPES, type Notes } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { marksOf } from '../../parts/board/position-marks.ts';
import type { Mark } from '../../ui/board/marks.ts';
import type { Study } from './study.svelte.ts';

export const TOOLS = ['letter', 'number', ...SHAPES, 'arrow'] as const;
export type Tool = (typeof TOOLS)[number];

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, and then AA, AB and so on. */
function letterAt(index: number): string {
  const round = Math.floor(index / LETTERS.length);
  return (round > 0 ? LETTERS[round - 1] : '') + LETTERS[index % LETTERS.length];
}

function firstUnused(tool: 'letter' | 'number', labels: Notes['labels'] = []): string {
  for (let index = 0; ; index++) {
    const text = tool === 'letter' ? letterAt(index) : String(index + 1);
    if (!labels.some((label) => label.text === text)) return text;
  }
}

/** Draws on the position that a study shows. Drawing the same thing again rubs it out. */
export class Pen {
  /** Whether a tap on the board draws, and plays no move. */
  isOn: boolean = $state(false);
  tool: Tool = $state('letter');
  /** Where the arrow that awaits its second point starts. */
  tail: Point | undefined;
  readonly #study: Study;

  constructor(study: Study) {
    this.#study = study;
    // It is forgotten whenever one of these changes.
    this.tail = $derived(void [study.position, this.tool, this.isOn]);
  }

  get marks(): Mark[] {
    return marksOf('threat', this.tail ? [this.tail] : []);
  }

  draw(point: Point): void {
    const { tool } = this;
    if (tool === 'arrow') return this.#drawArrow(point);
    const { labels = [], marks = [] } = this.#study.node.notes ?? {};
    const isElsewhere = (each: { point: Point }): boolean => each.point !== point;
    const left = { labels: labels.filter(isElsewhere), marks: marks.filter(isElsewhere) };
    if (tool === 'letter' || tool === 'number') {
      const text = firstUnused(tool, labels);
      if (labels.every(isElsewhere)) left.labels.push({ point, text });
    } else if (marks.every((mark) => isElsewhere(mark) || mark.shape !== tool)) {
      left.marks.push({ point, shape: tool });
      // SGF lists them by shape.
      left.marks.sort((a, b) => SHAPES.indexOf(a.shape) - SHAPES.indexOf(b.shape));
    }
    this.#study.setNotes(left);
  }

  #drawArrow(to: Point): void {
    const from = this.tail;
    this.tail = from ? undefined : to;
    if (!from || from === to) return;
    const { arrows = [] } = this.#study.node.notes ?? {};
    const others = arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
    this.#study.setNotes({
      arrows: others.length < arrows.length ? others : [...arrows, { from, to }],
    });
  }
}
