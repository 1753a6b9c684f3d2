import { expect, test } from 'vitest';
import { checkQuery } from '../../../lib/engine/validate.ts';
import { confirmProblem } from '../../../lib/puzzles/confirm.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { endingOf } from '../../../lib/solver/ending.ts';
import { realEngine } from '../players/real-engine.ts';

const engine = realEngine();

/** The winning first moves, each of whose lines must end in a win under the rules. */
async function winners(notation: string, rule: Rule = 'freestyle') {
  const position = checkQuery({ position: notation, rule });
  const found = await confirmProblem(engine(), { position, rule });
  if (typeof found === 'string') return found;
  for (const line of found.lines) expect(endingOf(position, rule, line)).toBeDefined();
  return [...found.lines.map(([first]) => first).sort(), ...(found.hasMore ? ['more'] : [])];
}

test('a four-three that must come before the other side’s open four is the only win', async () => {
  expect(await winners('a1a3/g8h8i8/b')).toBe('none');
  expect(await winners('e8f8g8h9h10/d8b2c2d2m2m3m4/b')).toEqual(['h8']);
});

test('every other first move that wins is named', async () => {
  expect(await winners('g8h8i8/b2c2d2e2/w')).toEqual(expect.arrayContaining(['a2', 'f2']));
  expect(await winners('g8h8i8j8/b2c2d2e2/b')).toEqual(['f8', 'k8']);
});

test('when most moves win it stops, and says that there are more', async () => {
  expect(await winners('g8h8i8j8/a1a3a5a7/b')).toContain('more');
});
