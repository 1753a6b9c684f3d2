import fc from 'fast-check';
import { expect, test } from 'vitest';
import { garbledScripts } from './garble.ts';
import { board, connect, POINT, script } from './manager.ts';

const ENDLESS = ['INFO timeout_turn 3600000', 'START 15'];
const QUIET_POSITION = board('h8i9k5');
const point = expect.stringMatching(POINT);

test('YXSTOP ends a search, and does not touch the next one', async () => {
  const engine = connect();
  await engine.ask(...ENDLESS);
  engine.send(...QUIET_POSITION);
  await engine.nextMessage();
  expect(await engine.ask('YXSTOP')).toEqual(point);
  await engine.ask('YXSTOP', 'INFO max_depth 5', ...QUIET_POSITION);
  expect(engine.messages.at(-1)).toMatch(/^MESSAGE depth 5 /);
});

test('YXSTOP reaches a search that has not begun', async () => {
  expect(await script([...ENDLESS, ...QUIET_POSITION, 'YXSTOP'])).toEqual(['OK', point]);
});

test('END during a search exits without a move', async () => {
  const engine = connect();
  await engine.ask(...ENDLESS);
  engine.send(...QUIET_POSITION);
  await engine.nextMessage();
  engine.send('END');
  await engine.ended;
  expect(engine.replies).toEqual([]);
});

test('END that arrives with an endless search still exits', async () => {
  const engine = connect();
  engine.send(...ENDLESS, ...QUIET_POSITION, 'END', 'ABOUT');
  await engine.ended;
  expect(engine.replies).toEqual(['OK', point]);
});

test('a block without DONE, or beyond the limits, gets one error', async () => {
  const replies = await script([
    ...['START 15', 'BOARD', '7,7,2', 'RESTART'],
    ...['BOARD', ...Array(2000).fill('-1,-1,1'), 'DONE'],
    ...[`TURN 7,7${' '.repeat(100_000)}x`, 'BOARD'],
  ]);
  expect(replies).toEqual([
    ...['OK', 'ERROR BOARD must end with DONE.', 'OK', 'ERROR BOARD has more than 968 lines.'],
    ...['ERROR A line is longer than 4096 characters.', 'ERROR BOARD must end with DONE.'],
  ]);
});

test('malformed input gets one refusal and leaves the game as it was', async () => {
  const engine = connect();
  await engine.ask('INFO rule 4', 'INFO max_depth 1', 'START 15');
  engine.send(...board('f8g8h6h7/a1c1/b', 15, 'YXBOARD'));

  const badNumber = fc.constantFrom(
    '',
    '-2',
    '23',
    '1.5',
    '1e1',
    '0x7',
    'NaN',
    '9'.repeat(400),
    '七',
  );
  const junk = fc.string({ unit: 'binary' }).map((text) => `?${text.replace(/[\r\n]/g, '')}`);
  const badPoint = fc.oneof(
    junk,
    badNumber.map((x) => `${x},3`),
    badNumber.map((y) => `3,${y}`),
  );
  const badStone = fc.oneof(
    badPoint.map((text) => `${text},1`),
    fc.constantFrom('1,1', '1,1,3', '1,1,0', '1,1,1,1', '2,2,2'),
  );
  const malformed = fc.oneof(
    junk.map((text) => [text]),
    fc
      .tuple(fc.constantFrom('TURN', 'TAKEBACK', 'PLAY'), badPoint)
      .map((words) => [words.join(' ')]),
    fc.tuple(fc.constantFrom('START', 'RECTSTART'), badNumber).map((words) => [words.join(' ')]),
    fc
      .tuple(fc.constantFrom('BOARD', 'YXBOARD'), badStone)
      .map(([word, line]) => [word, '2,2,1', line, 'DONE']),
    badPoint.map((line) => ['SWAP2BOARD', '1,1', '2,2', line, 'DONE']),
    junk.map((text) => [`YXNBEST ${text}`]),
    junk.map((text) => [`INFO rule ${text}`, 'RESTART']),
    fc.constantFrom(['TURN 5,7'], ['TAKEBACK 7,7'], ['BEGIN'], ['DONE'], ['constructor']),
  );
  const property = fc.asyncProperty(malformed, async (lines) => {
    expect(await engine.ask(...lines)).toMatch(/^(ERROR|UNKNOWN) [^\r\n]{1,500}$/);
    expect(await engine.ask('YXSHOWFORBID')).toBe('FORBID 0707.');
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
  expect(await engine.ask('YXNBEST 1')).toEqual(point);
});

test('no mutated commands or random bytes keep it from playing on', async () => {
  const engine = connect();
  await engine.ask('INFO max_depth 2', 'START 15');
  const replies: string[] = [];
  for (const bytes of garbledScripts(1, 300)) {
    engine.sendBytes(bytes);
    // A mutation may have lifted the limits or left a block open.
    engine.send('', 'YXSTOP', 'INFO max_depth 2', 'YXHASHCLEAR', 'MARK');
    let reply = await engine.ask();
    for (; !reply.includes('"MARK"'); reply = await engine.ask()) replies.push(reply);
  }
  const wellFormed = /^(OK|SWAP|(-?\d+,-?\d+ ?)+|FORBID \d*\.|name=.*|(ERROR|UNKNOWN) .*\.)$/s;
  expect(replies.filter((reply) => !wellFormed.test(reply))).toEqual([]);
  expect(replies.filter((reply) => POINT.test(reply)).length).toBeGreaterThan(50);
  await engine.ask('ABOUT');
  expect([await engine.ask('START 15'), await engine.ask('TURN 7,7')]).toEqual(['OK', point]);
});
