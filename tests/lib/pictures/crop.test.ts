import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cropTo } from '../../../lib/pictures/crop.ts';
import { placeFromTop } from '../../../lib/rules/point.ts';
import { pointOn } from '../records/records.ts';

test('a crop is as small as the stones allow, and an empty board is shown whole', () => {
  expect(cropTo(15, ['h8', 'k9'], [])).toEqual({ left: 5, top: 3, side: 8 });
  expect(cropTo(15, ['a1'], [])).toEqual({ left: 0, top: 8, side: 7 });
  expect(cropTo(15, [], ['h8'])).toEqual({ left: 0, top: 0, side: 15 });
});

test('it lies on the board, and no stone or answer is outside it or on a cut edge', () => {
  const cases = fc.integer({ min: 5, max: 22 }).chain((size) => {
    const points = fc.array(pointOn(size), { maxLength: 3 });
    return fc.tuple(fc.constant(size), points, points);
  });
  fc.assert(
    fc.property(cases, ([size, stones, answer]) => {
      const { left, top, side } = cropTo(size, stones, answer);
      for (const [axis, first] of [
        ['x', left],
        ['y', top],
      ] as const) {
        const last = first + side - 1;
        expect([first >= 0, last < size]).toEqual([true, true]);
        for (const point of [...stones, ...answer]) {
          const at = placeFromTop(point, size)[axis];
          expect([first === 0 || at > first, last === size - 1 || at < last]).toEqual([true, true]);
        }
      }
    }),
    { seed: 3 },
  );
});
