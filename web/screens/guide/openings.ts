import type { NamedOpening } from '../../../lib/rules/opening-names.ts';
import { DEFAULT_SIZE } from '../../../lib/rules/position.ts';
import type { Diagram } from './entry.ts';

export function openingDiagram({ moves }: NamedOpening): Diagram {
  return { size: DEFAULT_SIZE, rule: 'renju', script: moves.join(' '), opensAt: 'end' };
}
