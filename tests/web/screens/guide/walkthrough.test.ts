import { expect, test } from 'vitest';
import { CHAPTERS } from '../../../../web/screens/guide/contents.ts';
import { commentOn } from '../../../../web/screens/guide/commentary.ts';
import { Walkthrough } from '../../../../web/screens/guide/walkthrough.svelte.ts';

const lessons = CHAPTERS.flatMap(({ lessons }) => lessons);
const open = (title: string) =>
  new Walkthrough(lessons.find(({ en }) => en.title === title)!.diagram);

test('a lesson on an opening rule takes any choice', () => {
  const swap2 = open('Swap2');
  swap2.take({ type: 'swap' });
  expect(commentOn(swap2.game)).toEqual(['Player 2 took Black.', 'Player 1 (White) to move.']);
});

test('a lesson refuses what its rule forbids', () => {
  const offers = open('Two fifth moves');
  offers.choose('i10');
  expect(offers.refusal).toEqual({ code: 'symmetric-offer', point: 'i10', sameAs: 'i8' });
});
