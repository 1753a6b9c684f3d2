import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LINK_ROUTE, readLink } from '../../../lib/records/link.ts';

const [study, setUp, plain] = readFileSync('tests/fixtures/v1/links.txt', 'utf8')
  .trim()
  .split('\n')
  .map((link) => readLink(link.replace(`#${LINK_ROUTE}`, '')))
  .map((read) => (read.ok && read.value.length === 1 ? { ...read, value: read.value[0] } : read));

const node = (move: string, notes?: object, ...children: object[]) => ({ move, notes, children });

test('a link of the first release keeps its variations and comments', () => {
  const main = node('i9', undefined, node('j10', { comment: 'The main line.' }));
  const variation = node('h9', { comment: '直指 <b>direct</b> ] \\' });
  expect(study).toMatchObject({
    value: {
      size: 15,
      rule: 'freestyle',
      info: { title: 'Two replies' },
      root: { children: [node('h8', undefined, main, variation)] },
    },
  });
});

test('a link of the first release keeps its rule, players, set-up stones and marks', () => {
  const marked = {
    labels: [{ point: 'f7', text: 'A' }],
    marks: [{ point: 'g7', shape: 'triangle' }],
  };
  const reply = node('f7', undefined, node('e7', { comment: 'Forced.' }), node('a13'));
  expect(setUp).toMatchObject({
    value: {
      size: 13,
      rule: 'renju',
      info: { title: 'Set-up', black: '小林', white: 'Zoë', winner: 'white' },
      root: {
        notes: {
          comment: 'White to play.',
          setUp: { black: ['g7', 'h7'], white: ['g8'], toMove: 'white' },
        },
        children: [node('i7', marked, reply)],
      },
    },
  });
});

test('a link of the first release that names no rule keeps its moves', () => {
  const moves = node('h8', undefined, node('i9', undefined, node('j10')));
  expect(plain).toMatchObject({ value: { size: 15, root: { children: [moves] } } });
});
