import { expect, test } from 'vitest';
import { verdictOn } from '../../../../web/screens/openings/verdict.ts';

test.each([
  [{ winRate: 0.45 }, 'level', 'black', 0.55],
  [{ winRate: 0.3 }, 'better', 'black', 0.7],
  [{ winRate: 0.65 }, 'better', 'white', 0.35],
  [{ winRate: 0.001 }, 'farAhead', 'black', 0.999],
  [{ winRate: 0, winIn: -30 }, 'proven', 'black', 1],
  [{ winRate: 1, winIn: 31 }, 'proven', 'white', 0],
])("White's best move at %j makes an opening %s for %s", (best, kind, leader, blackRate) => {
  const book = { moves: () => [{ move: 'i8' as const, ...best }] };
  expect(verdictOn(book, ['h8', 'h9', 'h6'], 'renju')).toEqual({
    kind,
    leader,
    blackRate: expect.closeTo(blackRate),
  });
});

test('an opening outside the book has no verdict', () => {
  expect(verdictOn({ moves: () => [] }, ['h8', 'h9', 'h6'], 'renju')).toBeUndefined();
});
