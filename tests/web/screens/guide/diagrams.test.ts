import { expect, test } from 'vitest';
import type { Game } from '../../../../lib/game/game.ts';
import { OPENING_RULES } from '../../../../lib/game/opening-rule.ts';
import { colourOf } from '../../../../lib/game/state.ts';
import { nextStep, playablePoints, refusalAt } from '../../../../lib/game/step.ts';
import { forbiddenPoints, foulAt } from '../../../../lib/rules/foul.ts';
import { NAMED_OPENINGS, namedOpening } from '../../../../lib/rules/opening-names.ts';
import { starPoints, type Point } from '../../../../lib/rules/point.ts';
import { emptyPoints, type Colour } from '../../../../lib/rules/position.ts';
import { RULES } from '../../../../lib/rules/rule.ts';
import { threatsOf } from '../../../../lib/rules/threats.ts';
import { LANGUAGES, type Language } from '../../../../web/base/i18n/language.ts';
import { locale } from '../../../../web/base/i18n/locale.svelte.ts';
import { CHAPTERS } from '../../../../web/screens/guide/contents.ts';
import { playScript } from '../../../../web/screens/guide/diagram.ts';
import { openingDiagram } from '../../../../web/screens/guide/openings.ts';
import { play } from '../../../lib/game/play.ts';
import { defencesAgainst, winsByFours } from './forced-win.ts';

const ENTRIES = CHAPTERS.flatMap(({ entries }) => entries);

/** A side's threats, such as `four, split three`. */
function threats({ position, settings }: Game, colour: Colour = 'black') {
  return threatsOf(position, settings.rule, colour)
    .map(({ kind, split }) => (split ? `split ${kind}` : kind))
    .join(', ');
}

/** Such as `black by 5`, `white by overline`, `passes` or `goes on`. */
function outcome(game: Game) {
  const { result } = game;
  if (result?.reason === 'five') return `${colourOf(game, result.winner)} by ${result.line.length}`;
  if (result?.reason === 'foul') return `${colourOf(game, result.winner)} by ${result.foul.kind}`;
  return result?.reason ?? 'goes on';
}

/** Each step as its player, its kind and its square, such as `1 move within 3`. */
function steps(games: Game[]) {
  return games
    .slice(0, -1)
    .map((game) => {
      const step = nextStep(game)!;
      const zone = step.kind === 'move' && step.zone ? ` ${step.zone.kind} ${step.zone.width}` : '';
      return `${step.seat + 1} ${step.kind}${zone}`;
    })
    .join(', ');
}

function foulOn({ position }: Game, point: Point) {
  return foulAt(position, point)?.kind;
}

function foulWithout({ position }: Game, removed: Point, point: Point) {
  const stones = new Map([...position.stones].filter(([each]) => each !== removed));
  return foulAt({ ...position, stones }, point)?.kind;
}

/** Every threat that Black's next stone could make. */
function reachable(game: Game) {
  return [...new Set(emptyPoints(game.position).map((point) => threats(play(game, point))))]
    .filter(Boolean)
    .sort();
}

const THE_26 = '1 move within 1, 1 move within 3, 1 move within 5';

/** For each entry: what the rules say of its diagram, and what its words say. `g[n]` is the game after n actions. */
const CLAIMS: Record<string, [found: (g: Game[]) => unknown, said: unknown]> = {
  centre: [(g) => starPoints(g[0].position.size), ['d4', 'd12', 'l4', 'l12', 'h8']],
  freestyle: [(g) => outcome(g[1]), 'black by 6'],
  standard: [(g) => [outcome(g[1]), foulOn(g[0], 'e5')], ['goes on', 'overline']],
  renju: [(g) => outcome(g[1]), 'white by 6'],
  caro: [
    (g) => [
      outcome(g[1]),
      outcome(play({ ...g[0], settings: { ...g[0].settings, rule: 'standard' } }, 'g5')),
    ],
    ['goes on', 'black by 5'],
  ],
  'caro-exact': [(g) => outcome(g[1]), 'black by 5'],
  draw: [(g) => outcome(g[1]), 'dead-position'],

  'sleeping-three': [
    (g) => [threats(g[0]), reachable(g[0]), threats(g[2]), threats(play(g[0], 'c5 g5'))],
    ['', ['four'], '', ''],
  ],
  'double-threat': [
    (g) => ({
      before: winsByFours(g[0].position),
      quiet: threats(g[1]),
      prepared: ['e8', 'h5'].map((point) => threats(play(g[1], `pass ${point}`))),
      defences: defencesAgainst(g[1].position, (position) => winsByFours(position, 2)),
    }),
    {
      before: false,
      quiet: '',
      prepared: ['four, split three', 'four, split three'],
      defences: [],
    },
  ],
  'counter-three': [
    (g) => [threats(g[0]), threats(g[1]), threats(g[1], 'white')],
    ['three', '', 'three'],
  ],
  'double-four-in-line': [
    (g) => [
      outcome(g[1]),
      threatsOf(g[1].position, 'renju', 'black').flatMap(({ points }) => points),
    ],
    ['white by double-four', ['c5', 'g5']],
  ],
  'false-three-overline': [
    (g) => [outcome(g[1]), foulWithout(g[0], 'a5', 'e5'), foulWithout(g[0], 'i5', 'e5')],
    ['goes on', 'double-three', 'double-three'],
  ],
  'false-three-double-four': [
    (g) => [outcome(g[1]), foulOn(g[1], 'd4'), foulWithout(g[0], 'd7', 'f4')],
    ['goes on', 'double-four', 'double-three'],
  ],
  'false-three-double-three': [
    (g) => [outcome(g[1]), foulOn(g[1], 'd4'), foulWithout(g[0], 'b6', 'f4')],
    ['goes on', 'double-three', 'double-three'],
  ],
  claim: [
    (g) => [
      forbiddenPoints(g[0].position),
      outcome(g[1]),
      outcome(g[2]),
      play(g[1], 'a1').lapsed?.point,
    ],
    [['e5'], 'goes on', 'white by double-three', 'e5'],
  ],
  pass: [(g) => [outcome(g[4]), outcome(g[5])], ['goes on', 'passes']],

  free: [steps, '1 move, 2 move, 1 move'],
  'centre-start': [(g) => playablePoints(g[0]), ['h8']],
  pro: [steps, '1 move within 1, 2 move, 1 move outside 5'],
  'long-pro': [steps, '1 move within 1, 2 move, 1 move outside 7'],
  swap: [steps, '1 move, 1 move, 1 move, 2 swap, 1 move'],
  swap2: [steps, '1 move, 1 move, 1 move, 2 swap, 2 move, 2 move, 1 swap, 2 move'],
  rif: [steps, `${THE_26}, 2 swap, 2 move, 1 offer, 1 offer, 2 choose, 2 move`],
  'two-fifth-moves': [
    (g) => refusalAt(g[6], 'i10'),
    { code: 'symmetric-offer', point: 'i10', sameAs: 'i8' },
  ],
  yamaguchi: [
    steps,
    `${THE_26}, 1 declare, 2 swap, 1 move, 2 offer, 2 offer, 2 offer, 1 choose, 1 move`,
  ],
  'soosyrv-8': [
    steps,
    `${THE_26}, 2 swap, 2 move, 2 declare, 1 swap, 2 offer, 2 offer, 1 choose, 1 move`,
  ],
  'taraguchi-10': [
    (g) => [steps(g), nextStep(play(g[7], 'offer-ten'))],
    [
      '1 move within 1, 2 swap, 2 move within 3, 1 swap, 1 move within 5, 2 swap, 1 move within 7, 2 swap, 2 move within 9, 1 swap, 1 move',
      expect.objectContaining({ kind: 'offer', count: 10 }),
    ],
  ],
};

test('every entry has a claim, and every rule has an entry', () => {
  expect(ENTRIES.map(({ id }) => id)).toEqual(Object.keys(CLAIMS));
  expect(ENTRIES.map(({ diagram }) => diagram.rule)).toEqual(expect.arrayContaining([...RULES]));
  expect(ENTRIES.map(({ diagram }) => diagram.opening)).toEqual(
    expect.arrayContaining([...OPENING_RULES]),
  );
});

test.each(ENTRIES)('the rules bear out $id', ({ id, diagram }) => {
  const [found, said] = CLAIMS[id];
  expect(found(playScript(diagram))).toEqual(said);
});

test('every language names the same points and has the same steps', () => {
  const read = (language: Language) => {
    locale.language = language;
    return ENTRIES.map(({ id, words: { text, steps } }) => ({
      id,
      points: text.match(/(?<![a-z])[a-o]\d+/gi)?.sort(),
      steps: steps?.length,
    }));
  };
  for (const language of LANGUAGES) expect(read(language)).toEqual(read('en'));
});

test('each of the 26 openings is legal and bears its name', () => {
  expect(NAMED_OPENINGS).toHaveLength(26);
  for (const opening of NAMED_OPENINGS) {
    const { moves } = playScript({ ...openingDiagram(opening), opening: 'rif' })[3];
    expect(namedOpening(moves, 15)).toBe(opening);
  }
});
