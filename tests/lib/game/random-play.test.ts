import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TIME_PRESETS } from '../../../lib/clock/time-control.ts';
import type { Action } from '../../../lib/game/action.ts';
import { apply, checkTime, clocksAt, pause, resume, type Game } from '../../../lib/game/game.ts';
import { undo } from '../../../lib/game/history.ts';
import { openingRulesFor } from '../../../lib/game/opening-rule.ts';
import { loadGame, saveGame } from '../../../lib/game/save.ts';
import { SEATS } from '../../../lib/game/seat.ts';
import { FOUL_MODES } from '../../../lib/game/settings.ts';
import { seatOf } from '../../../lib/game/state.ts';
import { nextStep, playablePoints } from '../../../lib/game/step.ts';
import { findWin } from '../../../lib/rules/five.ts';
import { foulAt } from '../../../lib/rules/foul.ts';
import { positionAfter } from '../../../lib/rules/notation.ts';
import { allPoints, centreOf, distanceBetween } from '../../../lib/rules/point.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { equivalentPoints } from '../../../lib/rules/symmetry.ts';
import { start } from './play.ts';

const point = fc.constantFrom(...allPoints(16));
const anyAction = fc.oneof<fc.Arbitrary<Action>[]>(
  fc.record({ type: fc.constantFrom('place', 'offer', 'choose'), point }),
  fc.record({ type: fc.constant('declare'), count: fc.integer({ min: -1, max: 22 }) }),
  fc.record({
    type: fc.constantFrom('pass', 'swap', 'keep', 'add-two', 'offer-ten', 'claim', 'timeout'),
  }),
  fc.record({ type: fc.constantFrom('pass', 'offer-draw', 'decline-draw', 'accept-draw') }),
);
const turn = fc.record({
  pick: fc.noBias(fc.nat(999)),
  ms: fc.noBias(fc.nat(3000)),
  stray: fc.option(fc.tuple(fc.constantFrom(...SEATS), anyAction), { freq: 2 }),
});

/** An answer to the current step. Stones crowd the centre, so that fives and fouls happen. */
function fittingAction(game: Game, pick: number): Action {
  const step = nextStep(game)!;
  if (step.kind === 'declare') return { type: 'declare', count: step.min + (pick % step.max) };
  if (step.kind === 'swap')
    return { type: (['swap', 'keep', step.alternative ?? 'keep'] as const)[pick % 3] };
  const centre = centreOf(game.position.size);
  const points = playablePoints(game)
    .sort((a, b) => distanceBetween(a, centre) - distanceBetween(b, centre))
    .slice(0, 12);
  if (points.length === 0) return { type: 'pass' };
  return { type: step.kind === 'move' ? 'place' : step.kind, point: points[pick % points.length] };
}

function expectLegalState(before: Game, game: Game) {
  const { position, settings, moves, offers, result } = game;
  expect([...position.stones]).toEqual([...positionAfter(moves, settings.size).stones]);
  expect(position.stones.size).toBe(moves.filter((move) => move !== 'pass').length);
  expect(nextStep(game) === undefined).toBe(result !== undefined);

  const win = findWin(position, settings.rule);
  expect(win && seatOf(game, win.colour)).toBe(
    result?.reason === 'five' ? result.winner : undefined,
  );

  const last = moves[before.moves.length];
  if (settings.rule === 'renju' && before.position.toMove === 'black' && last && last !== 'pass') {
    const foul = foulAt(before.position, last);
    const outcome =
      (game.claimable && 'claimed') ?? (result?.reason === 'foul' ? 'loses' : undefined);
    expect(outcome).toBe(foul && settings.fouls);
  }
  for (const offer of offers) {
    expect(equivalentPoints(position, offer).filter((each) => offers.includes(each))).toEqual([
      offer,
    ]);
  }
  if (!result)
    expect(Math.min(...game.clocks.map((clock) => clock.remainingMs))).toBeGreaterThan(0);
}

function expectExactUndo(before: Game, after: Game, now: number) {
  const undone = undo(after, now);
  expect({ ...undone, stopwatch: before.stopwatch }).toEqual(before);
  expect(clocksAt(undone, now)).toEqual(before.clocks);
}

const pairs = RULES.flatMap((rule) =>
  openingRulesFor(rule, 15).map((opening) => ({ rule, opening })),
);

test.each(pairs)('random play under $rule and $opening', ({ rule, opening }) => {
  const sizes = [5, 6, 7, 9, 15].filter((size) => openingRulesFor(rule, size).includes(opening));
  const control = fc.constantFrom(...TIME_PRESETS);
  const settings = fc.record({
    size: fc.constantFrom(...sizes),
    fouls: fc.constantFrom(...FOUL_MODES),
    starter: fc.constantFrom(...SEATS),
    clocks: fc.tuple(control, control),
  });
  fc.assert(
    fc.property(settings, fc.array(turn, { minLength: 50, maxLength: 50 }), (chosen, turns) => {
      let game = start({ rule, opening, ...chosen });
      let now = 0;
      for (const { pick, ms, stray } of turns) {
        now += ms;
        if (pick % 10 === 0) game = resume(pause(game, now), (now += 99_000));
        game = checkTime(game, now);
        const strayed = stray && apply(game, ...stray, now);
        if (strayed?.ok) {
          expectLegalState(game, strayed.value);
          game = strayed.value;
        }
        if (game.result) break;

        const applied = apply(game, nextStep(game)!.seat, fittingAction(game, pick), now);
        if (!applied.ok) return expect.unreachable(applied.error.code);
        expectLegalState(game, applied.value);
        if (game.stages.length > 0 || applied.value.result || pick % 8 === 0) {
          expectExactUndo(game, applied.value, now);
        }
        game = applied.value;
      }
      expect(loadGame(JSON.parse(JSON.stringify(saveGame(game))))).toEqual({
        ok: true,
        value: game,
      });
    }),
    { seed: pairs.findIndex((pair) => pair.rule === rule && pair.opening === opening), numRuns: 8 },
  );
});
