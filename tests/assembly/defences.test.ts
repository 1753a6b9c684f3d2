import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellOf, colourNumber } from '../../lib/engine/core.ts';
import { wouldWin } from '../../lib/rules/five.ts';
import { isLegal } from '../../lib/rules/foul.ts';
import type { Point } from '../../lib/rules/point.ts';
import { afterMove, opponentOf, type Position } from '../../lib/rules/position.ts';
import { RULES } from '../../lib/rules/rule.ts';
import { debugCore, emptyPoints, THREAT } from './debug-core.ts';
import { crowdedPositions, positionOf } from './positions.ts';

describe.each(RULES)('under %s', async (rule) => {
  const core = await debugCore(rule);

  /** Checked against the referee in board.test.ts. The brute force below knows nothing else. */
  const fives = (colour: number) => core.cellsMaking(colour, THREAT.five);

  function after<T>(point: Point, look: () => T) {
    core.exports.makeMove(cellOf(point));
    const seen = look();
    core.exports.leaveMove();
    return seen;
  }

  /** Whether the mover has a legal move that makes a four which no reply stops. */
  function hasUnstoppableFour(position: Position) {
    const mover = colourNumber(position.toMove);
    return emptyPoints(position).some(
      (point) =>
        after(point, () => {
          if (fives(mover).length === 0) return false;
          const replies = emptyPoints(afterMove(position, point));
          return replies.every((reply) => after(reply, () => fives(mover).length > 0));
        }) && isLegal(position, rule, point),
    );
  }

  test('the defences to a four are those that brute force finds', () => {
    const property = fc.property(crowdedPositions(rule, 11), (position) => {
      const enemy = opponentOf(position.toMove);
      core.load(position);
      fc.pre(fives(colourNumber(enemy)).length > 0 && fives(1 - colourNumber(enemy)).length === 0);
      const defences = emptyPoints(position).filter((point) => {
        const next = afterMove(position, point);
        return !fives(colourNumber(enemy)).some(
          (five) => five !== point && wouldWin(next, rule, five, enemy),
        );
      });
      expect(core.generatedMoves().sort()).toEqual(defences.sort());
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test('the defences to a three are those that brute force finds', () => {
    const property = fc.property(crowdedPositions(rule, 10), (position) => {
      const mover = colourNumber(position.toMove);
      core.load(afterMove(position, 'pass'));
      fc.pre(fives(0).length + fives(1).length === 0);
      fc.pre(hasUnstoppableFour(afterMove(position, 'pass')));
      const threats = core.cellsMaking(1 - mover, THREAT.unstoppableFour);
      const maySuspectFoul =
        mover === 1 && threats.some((point) => core.exports.threatsAt(cellOf(point)) & 8);

      core.load(position);
      const legal = (point: Point) => isLegal(position, rule, point);
      const defences = emptyPoints(position).filter((point) =>
        after(
          point,
          () => fives(mover).length > 0 || !hasUnstoppableFour(afterMove(position, point)),
        ),
      );
      const generated = core.generatedMoves().filter(legal).sort();
      // Where Black's threat might be a foul, the core keeps extra moves to be safe.
      if (maySuspectFoul) expect(generated).toEqual(expect.arrayContaining(defences));
      else expect(generated).toEqual(defences.filter(legal).sort());
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

test.each([
  ['a solid three has its two ends', 'g8h8i8/a1/w', ['f8', 'j8']],
  ['a split three has the gap and both ends', 'f8h8i8/a1/w', ['e8', 'g8', 'j8']],
  ['a three near an obstacle has a third cell', 'g8h8i8/e8/w', ['f8', 'j8', 'k8']],
  ['two threes have none', 'g8h8i8c3c4c5/a1/w', []],
])('%s', async (_name, text, defences) => {
  const core = await debugCore('freestyle');
  core.load(positionOf(text));
  expect(core.generatedMoves().sort()).toEqual(defences);
});
