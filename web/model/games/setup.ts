import * as v from 'valibot';
import { createGame } from '../../../lib/game/game.ts';
import { settingsSchema } from '../../../lib/game/schema.ts';
import type { BySeat, Seat } from '../../../lib/game/seat.ts';
import { withDefaults, type GameSettings, type SettingsError } from '../../../lib/game/settings.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';
import { opponentSchema, THINKING_TIMES, type Participant } from '../players/participant.ts';
import { startGame } from './lifecycle.ts';

export const MODES = ['engine', 'people', 'watch'] as const;
export const STARTERS = ['person', 'engine', 'random'] as const;

const schema = v.object({
  mode: v.picklist(MODES),
  /** The engine in each seat. A person, if there is one, takes the first seat. */
  opponents: v.strictTuple([opponentSchema, opponentSchema]),
  thinkSeconds: v.picklist(THINKING_TIMES),
  starter: v.picklist(STARTERS),
  settings: settingsSchema,
});

/** Everything that the new-game form asks. */
type Setup = v.InferOutput<typeof schema>;

/** The choices behind the last game, which are also those of the next one-tap game. */
export const lastSetup = new StoredValue<Setup>('setup', schema, {
  mode: 'engine',
  opponents: [6, 4],
  thinkSeconds: 1,
  starter: 'person',
  settings: withDefaults({}),
});

export function chooseOpponent(opponent: Opponent): void {
  void lastSetup.update((setup) => ({ ...setup, opponents: [setup.opponents[0], opponent] }));
}

/** What a form's fields come to. A position to start from leaves no room for an opening rule. */
export function settingsFromForm(
  settings: GameSettings,
  [first, second]: GameSettings['clocks'],
  separateClocks: boolean,
): GameSettings {
  const setUp = settings.setUp.trim() && settings.setUp;
  return {
    ...settings,
    setUp,
    opening: setUp ? 'free' : settings.opening,
    clocks: [first, separateClocks ? second : first],
  };
}

function participantsOf({ mode, opponents, thinkSeconds }: Setup): BySeat<Participant> {
  const person: Participant = { kind: 'person' };
  const engine = (seat: Seat): Participant => ({
    kind: 'engine',
    opponent: opponents[seat],
    thinkSeconds,
  });
  return [mode === 'watch' ? engine(0) : person, mode === 'people' ? person : engine(1)];
}

function starterOf({ mode, starter }: Setup): Seat {
  if (mode !== 'engine' || starter === 'person') return 0;
  return starter === 'engine' || Math.random() < 0.5 ? 1 : 0;
}

/** Starts a game against an engine from a position, in which the person has the move. */
export function playFrom(
  position: Position,
  rule: Rule,
  opponent: Opponent,
): SettingsError | undefined {
  const settings = { rule, size: position.size, setUp: formatPosition(position) };
  const created = createGame(settings, Date.now());
  const setup: Setup = { ...lastSetup.current, mode: 'engine', opponents: [opponent, opponent] };
  if (!created.ok) return created.error;
  void startGame(created.value, participantsOf(setup));
  return undefined;
}

/** Starts a game and remembers its set-up, or says why there can be no such game. */
export function startFromSetup(setup: Setup): SettingsError | undefined {
  const created = createGame({ ...setup.settings, starter: starterOf(setup) }, Date.now());
  if (!created.ok) return created.error;
  void lastSetup.update(() => ({ ...setup, settings: { ...setup.settings, setUp: '' } }));
  void startGame(created.value, participantsOf(setup));
  return undefined;
}
