import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseWireMove, RULE_CODES } from '../../../cli/protocol/wire.ts';
import { legalPoints } from '../../../lib/rules/foul.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { board, connect, POINT, positionOf, script } from './manager.ts';

const QUICK = ['INFO max_node 2000', 'START 15'];
const point = expect.stringMatching(POINT);
const error = (text: string) => expect.stringMatching(new RegExp(`^ERROR .*${text}`));

test('a game is played, taken back and restarted, in any case', async () => {
  const engine = connect();
  expect(await engine.ask('about')).toMatch(/^name="Wuzi", version="\d/);
  expect(await engine.ask('BEGIN')).toEqual(error('send START first'));
  expect(await engine.ask('info MAX_DEPTH 2', 'info folder C:\\a b', 'start 20')).toBe('OK');
  const first = await engine.ask('begin');
  expect(await engine.ask(`TURN ${first}`)).toEqual(error('already holds a stone'));
  expect(await engine.ask('BEGIN')).toEqual(error('needs an empty board'));
  const second = await engine.ask('Turn 19, 0');
  expect([first, second]).toEqual([point, point]);
  expect(await engine.ask(`TAKEBACK ${second}`)).toBe('OK');
  expect(await engine.ask(`TAKEBACK ${second}`)).toEqual(error('holds no stone'));
  expect(await engine.ask('PLAY 0,0')).toBe('0,0');
  expect(await engine.ask('TURN -1,-1')).toEqual(point);
  expect(await engine.ask('RESTART')).toBe('OK');
  expect(await engine.ask('TURN 19,0')).toEqual(point);
  expect(await engine.ask('RECTSTART 9,9')).toBe('OK');
  expect(await engine.ask('RECTSTART 9,10')).toEqual(error('square'));
  expect(await engine.ask('START 23')).toEqual(error('from 5 to 22'));
  expect(await engine.ask('TURN 9,0')).toEqual(error('from 0 to 8'));
  expect(await engine.ask('HELLO')).toMatch(/^UNKNOWN /);
});

test('every reported position gets its answer', async () => {
  const engine = connect();
  const rows = readFileSync('tests/fixtures/reported.tsv', 'utf8').trim().split('\n');
  for (const [rule, side, moves, answer, why] of rows.map((row) => row.split('\t'))) {
    const size = Number(side);
    await engine.ask(`START ${size}`, `INFO rule ${RULE_CODES[rule as Rule]}`);
    const move = parseWireMove(
      await engine.ask('INFO timeout_turn 50', ...board(moves, size)),
      size,
    );
    const answers =
      answer === 'any' ? legalPoints(positionOf(moves, size), rule as Rule) : [answer];
    expect(answers, why).toContain(move);
  }
});

test('each rule code has its own idea of a win', async () => {
  // Black, to move, can make six at e8 or a blocked five at e4, and White threatens five at m15.
  const six = 'c8d8f8g8h8m10/m11m12m13m14/b';
  const blocked = 'c4d4f4g4m10/b4h4m11m12m13m14/b';
  const engine = connect();
  await engine.ask(...QUICK);
  const answers: Record<string, unknown[]> = {};
  for (const code of [0, 1, 2, 4, 8, 9]) {
    answers[code] = [];
    for (const position of [six, blocked]) {
      const move = parseWireMove(await engine.ask(`INFO rule ${code}`, ...board(position)), 15);
      answers[code].push(move);
    }
  }
  expect(answers).toEqual({
    ...{ 0: ['e8', 'e4'], 1: ['m15', 'e4'], 2: ['m15', 'e4'] },
    ...{ 4: ['m15', 'e4'], 8: ['e8', 'm15'], 9: ['m15', 'm15'] },
  });
});

test('a rule that cannot be honoured fails the next reply, once', async () => {
  const replies = await script([...QUICK, 'INFO rule 3', 'YXHASHCLEAR', 'BEGIN', 'BEGIN']);
  expect(replies).toEqual(['OK', error('INFO rule must be'), point]);
});

test('a finished game gets an empty point, and a full board an error', async () => {
  const won = 'a1b1c1d1e1c2d2a3b3e3c4d4/a2b2e2c3d3a4b4e4a5b5c5d5/w';
  const replies = await script(['START 5', ...board(won, 5), 'YXNBEST 1']);
  expect(replies).toEqual(['OK', '4,0', error('The board is full')]);
});

test("Yixin-Board's way of asking for forbidden points", async () => {
  const show = ['start 15 15', ...board('f8g8h6h7/a1c1/b', 15, 'yxboard'), 'yxshowforbid'];
  const replies = await script([...show, 'info rule 2', ...show]);
  expect(replies).toEqual(['OK', 'FORBID .', 'OK', 'FORBID 0707.']);
});

test('YXNBEST reports several lines and plays the first', async () => {
  const engine = connect();
  await engine.ask('INFO max_depth 3', 'START 15');
  const reply = await engine.ask(...board('h8i9h7g9j9', 15, 'YXBOARD'), 'YXNBEST 3');
  const format = /^MESSAGE depth 3 rank (\d) score \S+ winrate \S+% nodes \d+ time \d+ line (\w+)/;
  const lines = engine.messages.slice(-3).map((message) => format.exec(message)!);
  expect(lines.map(([, rank]) => rank)).toEqual(['1', '2', '3']);
  expect(new Set(lines.map(([, , move]) => move)).size).toBe(3);
  expect(parseWireMove(reply, 15)).toBe(lines[0][2]);
});

test('SWAP2BOARD opens with three stones, and takes the side that is winning', async () => {
  const swap2 = (...points: string[]) => ['SWAP2BOARD', ...points, 'DONE'];
  const replies = await script([
    ...[...QUICK, ...swap2()],
    ...swap2('7,7', '0,0', '8,7', '14,0', '8,8'),
    ...swap2('0,0', '7,7', '14,0', '8,7', '0,14'),
    ...swap2('7,7'),
  ]);
  const three = expect.stringMatching(/^(\d+,\d+ ){2}\d+,\d+$/);
  expect(replies).toEqual(['OK', three, 'SWAP', point, error('0, 3 or 5 stones')]);
});

test.each(['1', '10', 'score-table'])('level %s takes a win', async (level) => {
  const replies = await script([...QUICK, ...board('d8e8f8g8/c8a1c1e1/b')], { level, seed: 1 });
  expect(replies).toEqual(['OK', '7,7']);
});

test('a seed and a node limit repeat a game, across a change of table size', async () => {
  const game = ['START 15', 'TURN 7,7', 'TURN 0,0', 'TURN 14,0'];
  const settings = ['INFO max_node 3000', 'INFO hash_size 4096'];
  const replies = await script([...settings, ...game, ...game], { seed: 7 });
  expect(replies.slice(0, 4)).toEqual(['OK', point, point, point]);
  expect(replies.slice(4)).toEqual(replies.slice(0, 4));
});

test('TAKEBACK keeps the colours of a set-up position', async () => {
  // Black wins at h8, though it has more stones. White, if it were to move, would win at a5.
  const position = board('d8e8f8g8o15m15k15/c8a1a2a3a4/b');
  const replies = await script([...QUICK, 'INFO rule 4', ...position, 'TAKEBACK 7,7', 'YXNBEST 1']);
  expect(replies).toEqual(['OK', '7,7', 'OK', '7,7']);
});
