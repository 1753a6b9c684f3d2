import { afterAll, describe, expect, test } from 'vitest';
import type { EngineFlags } from '../../../cli/protocol/run.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { coordinatesOf, pointAt, type Point } from '../../../lib/rules/point.ts';
import { play, start } from '../../lib/game/play.ts';
import { connect, POINT } from './manager.ts';

// These tests speak as Yixin-Board does: in lower case, and with points as row,column from the top.

const wire = (point: string) => {
  const { column, row } = coordinatesOf(point as Point);
  return `${14 - row},${column}`;
};
const nameOf = (text: string) => {
  const [row, column] = text.split(/[ ,]/).map(Number);
  return pointAt(column, 14 - row);
};
const list = (word: string, moves: string) => [word, ...moves.split(' ').map(wire), 'done'];

function board(word: string, moves: string) {
  const points = moves.split(' ');
  const lines = points.map((each, index) => `${wire(each)},${1 + ((points.length - index) % 2)}`);
  return ['start 15 15', word, ...lines, 'done'];
}

const shared = connect({ seed: 1 }, afterAll);

/** Starts as the program does. `tell` gives all that Wuzi says to some commands, apart from OK. */
async function open(rule: number, flags?: Partial<EngineFlags>) {
  const engine = flags ? connect({ seed: 1, ...flags }) : shared;
  async function tell(...lines: string[]) {
    const replies: string[] = [];
    let reply = await engine.ask(...lines, 'about');
    for (; !reply.startsWith('name='); reply = await engine.ask()) {
      if (reply !== 'OK') replies.push(reply);
    }
    const messages = engine.messages.splice(0).map((line) => line.slice('MESSAGE '.length));
    const after = (prefix: string) =>
      messages.flatMap((line) => (line.startsWith(prefix) ? line.slice(prefix.length) : []));
    return { replies, messages, after };
  }
  const greeting = await tell(
    ...['info show_detail 1', 'yxshowinfo', 'START 15 15', 'INFO max_node 2000'],
    ...['INFO timeout_match 100000000', 'INFO time_left 100000000', 'INFO timeout_turn 2000000'],
    ...['INFO max_depth 225', 'INFO time_increment 0', 'INFO caution_factor 1'],
    ...['INFO thread_num 1', 'INFO pondering 0', 'INFO vcthread 0', `INFO rule ${rule}`],
    ...['yxblockreset', 'yxhashclear', 'info nbestsym 0'],
  );
  return { tell, greeting };
}

const point = expect.stringMatching(POINT);
/** White must answer Black's open three, away from the diagonal that would hide a mirrored point. */
const OPEN_THREE = 'e5 f6 f5 g4 g5';

test('the greeting sets the sliders, and gets no refusal', async () => {
  const { replies, after } = (await open(0)).greeting;
  expect(replies).toEqual([]);
  expect(after('INFO ')).toEqual([
    expect.stringMatching(/^MAX_THREAD_NUM [1-9]/),
    'MAX_HASH_SIZE 20',
  ]);
});

test('a search draws its best move, and names its line as the board shows it', async () => {
  const { tell } = await open(0);
  const { replies, after } = await tell(...board('board', OPEN_THREE));
  const move = nameOf(replies[0]);
  expect(['d5', 'h5']).toContain(move);
  expect(after('REALTIME BEST ').at(-1)).toBe(replies[0]);
  expect(after('REALTIME PV ').at(-1)?.split(' ')[0]).toBe(move);
  expect(after('REALTIME VAL ').at(-1)).toMatch(/^-?\d+$/);
  expect(after('depth ').at(-1)).toContain(` line ${move}`);
  const quiet = await tell('info show_detail 0', ...board('board', OPEN_THREE));
  expect(quiet.after('REALTIME')).toEqual([]);
});

test.each([undefined, { level: 'score-table' }])(
  'blocked points outlast a new board, until they are undone or reset: %j',
  async (flags) => {
    const { tell } = await open(0, flags);
    const answer = async (...lines: string[]) =>
      (await tell(...lines, ...board('board', 'e5 a1 f5 a3 g5 a5 h5 a7'))).replies.map(nameOf);
    const [other] = await answer(...list('yxblock', 'd5'), ...list('yxblock', 'i5'));
    expect(['d5', 'i5']).not.toContain(other);
    expect(await answer(...list('yxblockundo', 'i5'))).toEqual(['i5']);
    const reset = [...list('yxblock', 'i5'), 'yxblockreset', 'yxblockpathreset'];
    expect(await answer(...reset, ...list('yxblock', 'i5'))).toEqual(['d5']);
  },
);

test('with every point blocked it still moves', async () => {
  const { tell } = await open(0);
  const all = Array.from({ length: 25 }, (_, index) => `${index % 5},${Math.floor(index / 5)}`);
  expect((await tell('start 5 5', 'yxblock', ...all, 'done', 'turn 2,2')).replies).toEqual([point]);
});

test('the search for defences marks every losing point once, and plays a defence', async () => {
  const { tell } = await open(0);
  const { replies, after } = await tell(...board('yxboard', OPEN_THREE), 'yxsearchdefend');
  const lost = after('REALTIME LOSE ').map(nameOf);
  expect([lost.length, new Set([...lost, 'd5', 'h5']).size]).toEqual([218, 220]);
  expect(['d5', 'h5']).toContain(nameOf(replies[0]));
  expect(after('unrefuted ')).toEqual(['2 losing 218 unsearched 0']);
});

test('with no defence it says so, and still moves', async () => {
  const { tell } = await open(0);
  const { replies, after } = await tell(
    ...board('yxboard', 'e5 a1 f5 a3 g5 a5 h5'),
    'yxsearchdefend',
  );
  expect([replies, after('unrefuted ')]).toEqual([[point], ['0 losing 218 unsearched 0']]);
});

test('a balance search gives each stone a line of its own, and can aim at a score', async () => {
  const { tell } = await open(0);
  const ask = (command: string) =>
    tell('info max_node 40000', ...board('yxboard', 'h8 i9'), command);
  const rateOf = async (command: string) =>
    Number(/winrate ([\d.]+)/.exec((await ask(command)).after('depth ')[0])![1]);
  expect((await ask('yxbalancetwo 0')).replies).toEqual([point, point]);
  expect(await rateOf('yxbalanceone 300')).toBeGreaterThan(20 + (await rateOf('yxbalanceone 0')));
});

test('nbest gives fifth moves of different shapes when it is asked to', async () => {
  const { tell } = await open(2);
  const { after } = await tell('info nbestsym 1', ...board('yxboard', 'h8 h9 h10 i9'), 'yxnbest 8');
  const offers = after('depth ').map((line) => `offer:${/line (\w+)/.exec(line)![1]}`);
  const game = start({ rule: 'renju', opening: 'soosyrv-8' });
  const offered = play(game, `h8 h9 h10 keep i9 declare:8 keep ${offers.join(' ')}`);
  expect(nextStep(offered)?.kind).toBe('choose');
});

test.each(['yxsearchdefend', 'yxbalanceone 0', 'yxbalancetwo 0'])(
  'yxstop ends %s',
  async (word) => {
    const { tell } = await open(0);
    const { replies } = await tell(
      'info max_node -1',
      ...board('yxboard', 'h8 i9'),
      word,
      'yxstop',
    );
    expect(replies).toEqual([point]);
  },
);

describe('Swap2', () => {
  test('it proposes three stones', async () => {
    const { replies, after } = await (await open(1)).tell('yxswap2step1');
    const stones = after('SWAP2 ').map((line) => /^(MOVE\d) (\d+ \d+)$/.exec(line)!);
    expect(stones.map(([, name]) => name)).toEqual(['MOVE1', 'MOVE2', 'MOVE3']);
    expect([new Set(stones.map(([, , at]) => at)).size, replies]).toEqual([3, []]);
  });

  test.each([
    ['h8 a1 i8', 'yxswap2step2', 'SWAP1 YES'],
    ['a1 h8 o1', 'yxswap2step2', 'SWAP1 NO'],
    ['h8 a1 i8 o1 i9', 'yxswap2step3', 'SWAP2 YES'],
    ['a1 h8 o1 i8 a15', 'yxswap2step3', 'SWAP2 NO'],
  ])('after %s, %s gets %s and no move', async (stones, word, answer) => {
    const { replies, messages } = await (await open(1)).tell(...board('yxboard', stones), word);
    expect([replies, messages]).toEqual([[], [`SWAP2 ${answer}`]]);
  });
});

describe('Soosyrv', () => {
  test('its answers to the six steps make a legal opening', async () => {
    const { tell } = await open(2);
    const step = async (...lines: string[]) => {
      const { replies, after } = await tell(...lines);
      expect(replies).toEqual([]);
      return after('SOOSORV ');
    };
    const placeIn = (line: string) => nameOf(line.replace(/^\S+ /, ''));

    const three = (await step('yxsoosorvstep1')).map(placeIn).join(' ');
    expect((await step(...list('yxsoosorvstep2', three))).join()).toMatch(/^SWAP1 (YES|NO)$/);
    const [fourth] = await step(...list('yxsoosorvstep3', three));
    expect(fourth).toMatch(/^MOVE4 \d+ \d+ [1-8]$/);
    const four = `${three} ${placeIn(fourth)}`;
    expect((await step(...list('yxsoosorvstep4 3', four))).join()).toMatch(/^SWAP2 (YES|NO)$/);
    const offering = await step(...list('yxsoosorvstep5 3', four));
    expect([offering[0], offering[4]]).toEqual(['MOVE5 REFRESH', 'MOVE5 DONE']);
    const offers = offering.slice(1, 4).map(placeIn);
    const [kept] = await step(...list('yxsoosorvstep6', `${four} ${offers.join(' ')}`));
    expect(kept).toMatch(/^MOVE5C /);

    const script = `${three} keep ${placeIn(fourth)} declare:3 keep offer:${offers.join(' offer:')}`;
    const game = play(start({ rule: 'renju', opening: 'soosyrv-8' }), script);
    expect(play(game, `choose:${placeIn(kept)}`).moves).toHaveLength(5);
  });

  test('it keeps the worst offer, even among mirror images', async () => {
    const { tell } = await open(2);
    const { messages } = await tell(...list('yxsoosorvstep6', 'h8 h9 h10 i9 i8 i10 b1'));
    expect(messages).toEqual([`SOOSORV MOVE5C ${wire('b1').replace(',', ' ')}`]);
  });

  test.each([
    [list('yxsoosorvstep2', 'h8 h9'), 'takes 3 stones, not 2'],
    [list('yxsoosorvstep2', 'a1 a2 a3'), 'centre'],
    [list('yxsoosorvstep5 9', 'h8 h9 h10 i9'), 'from 1 to 8'],
    [list('yxsoosorvstep6', 'h8 h9 h10 i9 h8'), 'repeats a point'],
  ])('%j is refused', async (lines, cause) => {
    const { replies } = await (await open(2)).tell(...lines);
    expect(replies).toEqual([expect.stringMatching(new RegExp(`^ERROR .*${cause}`))]);
  });
});

test('a command that Wuzi lacks gets one answer, however many lines it has', async () => {
  const { tell } = await open(0);
  for (const lines of [
    ['yxquerydatabaseall', 'done'],
    list('yxquerydatabaseall', 'h8 i9 j10'),
    list('yxedittvddatabase 2 -1 50 0', 'h8 i9'),
    list('yxblockpath', 'h8 i9'),
    list('yxsomethingnew', 'h8'),
    ['yxsetdatabase', 'C:\\My games\\end 1.db'],
    ['yxhashload', 'restart'],
    ['yxforbid add 7 7 0'],
    ['yxdraw'],
    ['yxsomethingnew', '3', '7 7 1', 'done'],
    ['yxedittextdatabase "A 5\\" comment', 'restart', 'end', 'of it"', '7,7', 'done'],
    ['yxedittextdatabase "One line"', '7,7', 'done'],
  ]) {
    const { replies } = await tell(...lines, ...board('board', 'h8'));
    expect(replies, lines[0]).toEqual([expect.stringMatching(/^UNKNOWN /), point]);
  }
});

test('a blocked point is not the answer in a game that is already won', async () => {
  const won = ['BOARD', ...[0, 1, 2, 3, 4].map((x) => `${x},7,2`), 'DONE'];
  const engine = connect();
  await engine.ask('START 15');
  const first = await engine.ask(...won);
  const second = await engine.ask('YXBLOCK', first, 'DONE', ...won);
  expect(second).toEqual(point);
  expect(second).not.toBe(first);
});
