import { untrack } from 'svelte';
import type { Action } from '../../../lib/game/action.ts';
import { isPaused, type Game } from '../../../lib/game/game.ts';
import { otherSeat, type Seat } from '../../../lib/game/seat.ts';
import { colourOf } from '../../../lib/game/state.ts';
import type { Step } from '../../../lib/game/step.ts';
import type { Purpose } from '../../../lib/review/reason.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { opponentOf } from '../../../lib/rules/position.ts';
import { threatsOf, type Threat } from '../../../lib/rules/threats.ts';
import { useBook } from '../../model/book/shared-book.svelte.ts';
import type { Session } from '../../model/games/session.ts';
import { advise, explainAdvice } from '../../model/players/advice.ts';
import { useServices } from '../../model/services.ts';
import { usePreferences } from '../settings/preferences.ts';

interface Hint {
  readonly action?: Action;
  /** It comes a moment after the action. */
  readonly purpose?: Purpose;
  readonly failed?: true;
}

/** What a person must answer with a button, and not on the board. */
export type Question = Extract<Step, { kind: 'swap' | 'declare' }> | { kind: 'draw'; seat: Seat };

/** What this screen shows of a game without being part of it: a past move, a hint, an aim. */
export class View {
  /** The point that awaits a second tap. */
  aim: Point | undefined = $state();
  /** The hint for this step, which has no action until it is found. */
  hint: Hint | undefined = $state.raw();
  readonly #services = useServices();
  readonly #book = useBook();
  readonly #preferences = usePreferences();
  readonly #session: Session;
  /** Tied to one list of moves, so that a new move brings a player back to the present. */
  #rewound = $state.raw<{ moves: Game['moves']; count: number }>();

  #hintSearch: AbortController | undefined;

  /** Make it while a component starts: a hint's search ends with its step or with the component. */
  constructor(session: Session) {
    this.#session = session;
    const log = $derived(session.game.log);
    $effect(() => {
      void log;
      return () => this.#dropHint();
    });
    $effect(() => {
      if (this.threats.length > 0) untrack(() => session.local?.noteHelp());
    });
  }

  /** How many moves the board shows. */
  get shownMoves(): number {
    const { moves } = this.#session.game;
    const watching = this.#session.ownSeat === undefined;
    const rewound = this.#rewound;
    return rewound && (watching || rewound.moves === moves) ? rewound.count : moves.length;
  }

  set shownMoves(count: number) {
    const { moves } = this.#session.game;
    const shown = Math.max(0, count);
    this.#rewound = shown < moves.length ? { moves, count: shown } : undefined;
  }

  get isLive(): boolean {
    return this.shownMoves === this.#session.game.moves.length;
  }

  get question(): Question | undefined {
    const { game, ownStep: step, players, unsent } = this.#session;
    if (game.result || isPaused(game)) return undefined;
    const asked = game.drawOffer === undefined ? undefined : otherSeat(game.drawOffer);
    if (asked !== undefined && players[asked].input && unsent.length === 0)
      return { kind: 'draw', seat: asked };
    return this.isLive && (step?.kind === 'swap' || step?.kind === 'declare') ? step : undefined;
  }

  /** The threats against the person to move, if they asked to be warned. Fours come first. */
  get threats(): Threat[] {
    const { game, ownStep, local } = this.#session;
    if (!local || !this.#preferences.threatWarnings || ownStep?.kind !== 'move') return [];
    const rival = opponentOf(colourOf(game, ownStep.seat));
    const threats = threatsOf(game.position, game.settings.rule, rival);
    const fours = threats.filter(({ kind }) => kind !== 'three');
    return fours.length > 0 ? fours : threats;
  }

  async askForHint(): Promise<void> {
    const { game } = this.#session;
    this.shownMoves = Infinity;
    if (this.hint && !this.hint.failed) return;
    this.#dropHint();
    const { signal } = (this.#hintSearch = new AbortController());
    this.hint = {};
    const action = await advise({ ...this.#services, book: this.#book }, game, signal).catch(
      () => undefined,
    );
    if (signal.aborted) return;
    this.hint = action ? { action } : { failed: true };
    if (!action) return;
    this.#session.local?.noteHelp();
    const explaining = explainAdvice(this.#services.engine, game, action, signal);
    const purpose = await explaining.catch(() => undefined);
    if (!signal.aborted) this.hint = { action, purpose };
  }

  #dropHint(): void {
    this.#hintSearch?.abort();
    this.hint = undefined;
  }
}
