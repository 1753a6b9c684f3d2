import type { Sign, TreeNode } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Mark, Tag, Tone } from '../../ui/board/marks.ts';
import { t } from './note-messages.ts';

const LONGEST_LABEL = 4;
const TONES: Record<Sign, Tone> = {
  '!!': 'good',
  '!': 'good',
  '!?': 'even',
  '?!': 'poor',
  '?': 'bad',
  '??': 'lost',
};

export function label(point: Point, text: string, description: string = text): Mark {
  return { kind: 'label', point, text: [...text].slice(0, LONGEST_LABEL).join(''), description };
}

export function tagOfSign(sign: Sign): Tag {
  return { tone: TONES[sign], text: sign };
}

/** What an annotator drew on a position. */
export function noteMarks({ notes = {} }: TreeNode): Mark[] {
  const { labels = [], marks = [], arrows = [] } = notes;
  return [
    ...labels.map(({ point, text }) => label(point, text)),
    ...marks.map((mark): Mark => ({ kind: 'shape', ...mark, description: t.tools[mark.shape] })),
    ...arrows.map(({ from, to }): Mark => ({
      kind: 'arrow',
      point: from,
      to,
      description: t.arrowTo(to),
    })),
  ];
}

/** The annotator's sign, on the shoulder of its stone. */
export function signMarks({ move, notes: { sign } = {} }: TreeNode): Mark[] {
  if (!sign || !move || move === 'pass') return [];
  return [{ kind: 'tag', point: move, ...tagOfSign(sign), description: t.signs[sign] }];
}
