import type { Timers } from '../../../lib/clock/timers.ts';
import { continueFrom, createGame, type Game } from '../../../lib/game/game.ts';
import type { BySeat } from '../../../lib/game/seat.ts';
import type { GameSettings, SettingsError } from '../../../lib/game/settings.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { Router } from '../../base/routes/router.svelte.ts';
import { addressOf } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { ask } from '../../ui/controls/question.svelte.ts';
import type { Participant } from '../players/participant.ts';
import { PLAYED_GAMES, unfinishedGame } from './game-store.ts';
import { t } from './messages.ts';
import { isAtStake, newPlayedGame, type PlayedGame } from './played-game.ts';
import { givenUp, revised, saveRevision } from './revision.ts';
import { LAST_SETUP, participantsOf, starterOf, type Setup } from './setup.ts';

type Dependencies = { store: Store; timers: Timers; router: Router };

/** Stores a new game and opens it. Each method answers why there can be no such game, if so. */
export class GameStarter {
  #isStarting = false;
  readonly #uses: Dependencies;

  constructor(uses: Dependencies) {
    this.#uses = uses;
  }

  /** A second tap while the first is at work does nothing. */
  start(
    settings: Partial<GameSettings>,
    participants: BySeat<Participant>,
    earlierScore: BySeat<number> = [0, 0],
  ): SettingsError | undefined {
    const created = createGame(settings, this.#uses.timers.now());
    if (!created.ok) return created.error;
    if (this.#isStarting) return undefined;
    this.#isStarting = true;
    void this.#open(created.value, participants, earlierScore).finally(
      () => (this.#isStarting = false),
    );
    return undefined;
  }

  /** It remembers the set-up for the next game. */
  fromSetup(setup: Setup): SettingsError | undefined {
    const error = this.start(
      { ...setup.settings, starter: starterOf(setup) },
      participantsOf(setup),
    );
    const settings = { ...setup.settings, setUp: '' };
    if (!error) void this.#uses.store.value(LAST_SETUP).update(() => ({ ...setup, settings }));
    return error;
  }

  /** Against an engine, and the person has the move. */
  fromPosition(position: Position, rule: Rule, opponent: Opponent): SettingsError | undefined {
    const last = this.#uses.store.value(LAST_SETUP).current;
    const setup: Setup = { ...last, mode: 'engine', opponents: [opponent, opponent] };
    const participants = participantsOf(setup);
    return this.start({ rule, size: position.size, setUp: formatPosition(position) }, participants);
  }

  async #open(game: Game, participants: BySeat<Participant>, score: BySeat<number>): Promise<void> {
    const { store, timers, router } = this.#uses;
    const unfinished = await unfinishedGame(store);
    if (unfinished && !(await this.#close(unfinished))) return;
    const now = timers.now();
    const played = newPlayedGame(continueFrom(game, now), participants, score, now);
    await store.put(PLAYED_GAMES, played.id, played);
    // The back button then leads from a game to where the person came from, not to a used form.
    const replaces = router.route.screen === 'new' || router.route.screen === 'play';
    router[replaces ? 'replace' : 'go'](addressOf('play', played.id));
  }

  /** Makes way for a new game. It answers false if the person would rather keep the old one. */
  async #close(played: PlayedGame): Promise<boolean> {
    const { store, timers, router } = this.#uses;
    if (!isAtStake(played)) {
      await store.delete(PLAYED_GAMES, played.id);
      return true;
    }
    const answer = await ask({
      title: t.unfinished,
      text: t.unfinishedText,
      answers: [
        { value: 'continue', label: t.continue, tone: 'plain' },
        { value: 'give-up', label: t.giveUpAndStart, tone: 'danger' },
      ],
    });
    if (answer === 'continue') router.go(addressOf('play', played.id));
    if (answer !== 'give-up') return false;
    await saveRevision(store, played, revised(played, { game: givenUp(played, timers.now()) }));
    return true;
  }
}
