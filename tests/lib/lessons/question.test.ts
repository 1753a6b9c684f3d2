import { expect, test } from 'vitest';
import { afterExchange } from '../../../lib/lessons/exercise.ts';
import { Judge } from '../../../lib/lessons/judge.ts';
import { answerTo, commentsOn, hasAnswer, questionOf } from '../../../lib/lessons/question.ts';
import { read } from '../records/records.ts';

const ask = (sgf: string) => questionOf(read(sgf).games[0]);
const rightIn = (sgf: string) =>
  ask(sgf).tries.flatMap(({ move, isRight }) => (isRight ? move : []));

test.each([
  ['its set-up stones', '(;AB[hh]AW[aa];B[ih];W[ab]C[Later])', 2],
  ['set-up stones below the root', '(;C[Hello];AB[hh]AW[aa];B[ih])', 2],
  ['the first comment that is on a position', '(;C[Hello];B[hh];W[aa]C[Win];B[ih]C[Yes])', 2],
  ['the first choice of moves', '(;B[hh];W[aa];B[ih](;W[jh])(;W[ab]))', 3],
  ['the first praised move', '(;B[hh];W[aa];B[ih]TE[1]C[Yes])', 2],
  ['a mark, even in a variation', '(;B[hh]C[x](;W[aa])(;W[ab];B[ih]HO[1];W[jh]))', 3],
  ['the empty board, given a choice', '(;C[Where?](;B[hh]C[Yes])(;B[aa]))', 0],
  ['the end of a bare game', '(;B[hh];W[aa];B[ih])', 3],
])('a chapter starts at %s', (_, sgf, stones) => {
  expect(ask(sgf).position.stones.size).toBe(stones);
});

test.each([
  ['the main line', '(;B[ih])(;B[gh])', ['i8']],
  ['a praised variation too', '(;B[ih])(;B[gh]TE[2])(;B[jh]IT[])', ['i8', 'g8']],
  ['the variation, where the main line is blamed', '(;B[ih]BM[1])(;B[gh])', ['g8']],
  ['a move behind a node of notes', '(;C[Note];B[ih])', ['i8']],
  ['no pass, and no move of the other side', '(;B[])(;W[gh])', []],
])('what is right is %s', (_, moves, right) => {
  expect(rightIn(`(;AB[hh]AW[aa]PL[B]${moves})`)).toEqual(right);
});

test('each try gets its own comments, and none from beyond the reply', async () => {
  const question = ask(`(;WRONG[Look again]AB[hh]AW[aa]PL[B]
    (;B[ih]C[Good];W[jh]C[Now?];B[gh]C[Done];W[fh])
    (;B[cc]C[No];W[dd];B[ee]C[Too slow]))`);
  const judge = new Judge({ solve: () => expect.unreachable() }, question.rule);
  expect(question.tries.map(({ comment, nodes = [] }) => [comment, commentsOn(nodes)])).toEqual([
    ['Good', 'Good\nNow?'],
    ['No', 'No\nToo slow'],
  ]);
  expect(question.otherwise).toBe('Look again');
  expect(await judge.judge(question, 'c13')).toEqual({
    finding: 'not-as-written',
    line: ['d12', 'e11'],
  });
  expect(await judge.judge(question, 'a1')).toEqual({ finding: 'not-as-written', line: [] });
  expect(await judge.judge(question, 'i8')).toEqual({ finding: 'answered', line: ['j8'] });
  const rest = afterExchange(question, 'i8', 'j8');
  expect(await judge.judge(rest, 'g8')).toEqual({ finding: 'as-written', line: ['f8'] });
  expect(hasAnswer(question)).toBe(true);
  expect(answerTo(question)).toMatchObject([
    { move: 'i8', line: ['j8'] },
    { move: 'g8', line: ['f8'] },
  ]);
});

test('a wrong try meets the best reply, and a right one the reply that the coach chose', () => {
  const replies = '(;W[jh]BM[1])(;W[gh]TE[1])';
  const { tries } = ask(`(;AB[hh]AW[aa]PL[B](;B[ih]${replies})(;B[cc]${replies}))`);
  expect(tries.map(({ line }) => line)).toEqual([['j8'], ['g8']]);
});

test('a variation that makes five certain is right without a sign', async () => {
  const question = ask('(;AB[gh][hh][ih]AW[aa]PL[B](;B[fh])(;B[jh]))');
  const judge = new Judge({ solve: () => expect.unreachable() }, question.rule);
  expect(await judge.judge(question, 'j8')).toMatchObject({ finding: 'unstoppable' });
});

test.each([
  ['the other open four', 'AW[aa]', 'unstoppable'],
  ['an open four that leaves a five', 'AW[aa][ab][ac][ad]', 'not-as-written'],
])('an unforeseen move that is %s is judged by the rules', async (_, white, finding) => {
  const question = ask(`(;AB[gh][hh][ih]${white}PL[B];B[fh])`);
  const judge = new Judge({ solve: () => expect.unreachable() }, question.rule);
  expect(await judge.judge(question, 'j8')).toMatchObject({ finding });
});
