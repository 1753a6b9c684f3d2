import { expect, test } from 'vitest';
import { debugCore, THREAT } from './debug-core.ts';
import { fixtureRows, positionOf } from './positions.ts';

test.each(['freestyle', 'standard', 'renju'] as const)(
  'under %s the leaves find many wins by fours, and no win in a lost position',
  async (rule) => {
    const core = await debugCore(rule);
    const found = { win: 0, none: 0 };
    let wins = 0;
    for (const [caseRule, moves, mode, answer] of fixtureRows('wins.tsv')) {
      if (caseRule !== rule || (mode === 'vct') === (answer === 'win')) continue;
      core.load(positionOf(moves));
      if ([0, 1].some((colour) => core.cellsMaking(colour, THREAT.five).length > 0)) continue;
      if (answer === 'win') wins++;
      if (core.exports.pliesToLeafWin() > 0) found[answer as 'win' | 'none']++;
    }
    expect(found.none).toBe(0);
    // The leaves skip unpromising fours. The search around them finds the other wins.
    expect(found.win / wins).toBeGreaterThan(0.75);
  },
);
