import { expect, test, vi } from 'vitest';
import { lazyBook } from '../../../cli/protocol/book-source.ts';
import { parseWireMove } from '../../../cli/protocol/wire.ts';
import { loadBook } from '../../../platform/node/load-book.ts';
import { board, connect } from './manager.ts';

const SETTINGS = ['INFO rule 4', 'INFO max_node 100', 'START 15'];

test.each([{ book: true }, { book: true, level: '10' }, { book: false }])(
  'a book position is searched only without the book: %j',
  async (flags) => {
    const { book } = flags;
    const engine = connect({ seed: 1, ...flags });
    await engine.ask(...SETTINGS);
    const move = parseWireMove(await engine.ask(...board('h8h9h10')), 15);
    expect(engine.messages.length > 0).toBe(!book);
    const known = (await loadBook()).moves({ position: 'h8h9h10', rule: 'renju' });
    if (book) expect(known.map((each) => each.move)).toContain(move);
  },
);

test('a short move does not wait for the book, but uses it once it is read', async () => {
  const open = lazyBook(loadBook, vi.fn());
  expect(await open(200)).toBeUndefined();
  const book = await open();
  expect([book?.positions, await open(200)]).toEqual([expect.any(Number), book]);
});

test.each([
  [2000, true],
  [60_000, false],
])('the book is not read on a short game clock: %i ms', async (clockMs, isSearched) => {
  const engine = connect({ book: true });
  await engine.ask('START 15');
  const settings = ['INFO rule 4', 'INFO max_node 100', `INFO timeout_match ${clockMs}`];
  await engine.ask(...settings, ...board('h8h9h10'));
  expect(engine.messages.length > 0).toBe(isSearched);
});

test('a book that cannot be read is named once', async () => {
  const say = vi.fn();
  const open = lazyBook(() => Promise.reject(new Error('The book is damaged.')), say);
  expect([await open(), await open()]).toEqual([undefined, undefined]);
  expect(say.mock.calls).toEqual([['MESSAGE The book is damaged. Wuzi plays on without it.']]);
});
