import type { Timers } from '../../../lib/clock/timers.ts';
import { continueFrom, createGame, isPaused, pause, type Game } from '../../../lib/game/game.ts';
import type { BySeat } from '../../../lib/game/seat.ts';
import type { GameSettings, SettingsError } from '../../../lib/game/settings.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { joinSentences } from '../../base/i18n/format.ts';
import type { Router } from '../../base/routes/router.svelte.ts';
import { addressOf } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { ask } from '../../ui/controls/question.svelte.ts';
import type { Participant } from '../players/participant.ts';
import { PLAYED_GAMES } from './game-store.ts';
import { t } from './messages.ts';
import { isAtStake, isTimed, newPlayedGame, type PlayedGame } from './played-game.ts';
import { gamesInProgress, givenUp, revised, saveRevision } from './revision.ts';
import { LAST_SETUP, participantsOf, starterOf, type Setup } from './setup.ts';
import { describeStake } from './stake.ts';

type Dependencies = { store: Store; timers: Timers; router: Router };

/** Stores a new game and opens it. Each method answers why there can be no such game, if so. */
export class GameStarter {
  #isStarting = false;
  readonly #uses: Dependencies;

  constructor(uses: Dependencies) {
    this.#uses = uses;
  }

  start(
    settings: Partial<GameSettings>,
    participants: BySeat<Participant>,
    earlierScore: BySeat<number> = [0, 0],
  ): SettingsError | undefined {
    const created = createGame(settings, this.#uses.timers.now());
    if (!created.ok) return created.error;
    void this.#open(created.value, participants, { earlierScore });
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

  /** With the last settings. If those make no game, the form opens, to say why. */
  against(opponent: Opponent): void {
    const last = this.#uses.store.value(LAST_SETUP).current;
    const error = this.fromSetup({
      ...last,
      mode: 'engine',
      opponents: [last.opponents[0], opponent],
    });
    if (error) this.#uses.router.go(addressOf('new', 'engine'));
  }

  /** Plays on, for practice, from a state of a finished game or of a record. */
  playOn({ participants }: Pick<PlayedGame, 'participants'>, game: Game): void {
    void this.#open(game, participants, { practice: true });
  }

  /** A second call while the first is at work does nothing. */
  async #open(
    game: Game,
    participants: BySeat<Participant>,
    fields: Partial<PlayedGame>,
  ): Promise<void> {
    const { store, timers, router } = this.#uses;
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      if (!(await this.#makeWay())) return;
      const now = timers.now();
      const played = {
        ...newPlayedGame(continueFrom(game, now), participants, [0, 0], now),
        ...fields,
      };
      await store.put(PLAYED_GAMES, played.id, played);
      // The back button then leads from a game to where the person came from, not to a used form.
      const replaces = router.route.screen === 'new' || router.route.screen === 'play';
      router[replaces ? 'replace' : 'go'](addressOf('play', played.id));
    } finally {
      this.#isStarting = false;
    }
  }

  /** Ends every game in progress. It answers false if the person would rather keep one. */
  async #makeWay(): Promise<boolean> {
    const { store, timers } = this.#uses;
    const games = await gamesInProgress(store, timers.now());
    const played = games.find(isAtStake);
    if (!played) {
      for (const { id } of games) await store.delete(PLAYED_GAMES, id);
      return true;
    }
    // It looks again after each answer, because another tab may have played or started meanwhile.
    return (await this.#askToGiveUp(played)) && this.#makeWay();
  }

  async #askToGiveUp(running: PlayedGame): Promise<boolean> {
    const { store, timers, router } = this.#uses;
    const mustPause = isTimed(running) && !isPaused(running.game);
    const played = mustPause
      ? revised(running, { game: pause(running.game, timers.now()) })
      : running;
    if (mustPause) await saveRevision(store, played);
    const answer = await ask({
      title: t.unfinished,
      text: joinSentences([t.unfinishedText, describeStake(played)]),
      answers: [
        { value: 'continue', label: t.continue, tone: 'plain' },
        { value: 'give-up', label: t.giveUpAndStart, tone: 'danger' },
      ],
    });
    if (answer === 'continue') router.go(addressOf('play', played.id));
    if (answer !== 'give-up') return false;
    await saveRevision(store, revised(played, { game: givenUp(played, timers.now()) }));
    return true;
  }
}
