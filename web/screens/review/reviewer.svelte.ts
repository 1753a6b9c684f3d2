import { colourOf } from '../../../lib/game/state.ts';
import { mainPath, type TreeNode } from '../../../lib/records/tree.ts';
import { lineToReview, type ReviewedLine } from '../../../lib/review/line.ts';
import { reviewGame, reviewKey } from '../../../lib/review/review.ts';
import type { JudgedMove, Review } from '../../../lib/review/review.ts';
import { COLOURS, type Colour } from '../../../lib/rules/position.ts';
import type { SharedEngine } from '../../model/engine/shared-engine.svelte.ts';
import type { Source } from '../../model/files/source.ts';
import { soleSeat } from '../../model/players/participant.ts';
import { addOwnPuzzles, OWN_PUZZLES } from '../../model/puzzles/own-puzzles.ts';
import { REVIEW_MAKER } from '../../model/reviews/maker.ts';
import {
  findReview,
  isCurrent,
  keepReview,
  type StoredReview,
} from '../../model/reviews/review-store.ts';
import { movesToShow } from '../../model/reviews/shown-moves.ts';
import type { Services } from '../../model/services.ts';

type Dependencies = Pick<Services, 'store' | 'timers'> & { engine: Pick<SharedEngine, 'forHelp'> };

/** The line through the position that the address names, which is the main line by default. */
export function pathToReview({ game, shown = [game.root] }: Source): TreeNode[] {
  return [...shown.slice(0, -1), ...mainPath(shown[shown.length - 1])];
}

/** One line's review: the stored one, or a new one as it fills in. */
export class Reviewer {
  readonly source: Source;
  readonly path: readonly TreeNode[];
  readonly line: ReviewedLine;
  /** The colour that the person ended with, if they played this game against someone else. */
  readonly ownColour: Colour | undefined;
  /** They are provisional until there is a `review`. */
  moves: readonly (JudgedMove | undefined)[] = $state.raw([]);
  review: Review | undefined = $state.raw();
  /** How much of the work is done, from 0 to 1. It is undefined while the store is being asked. */
  share: number | undefined = $state();
  failed: boolean = $state(false);
  isUnsaved: boolean = $state(false);
  /** How many of the person's missed wins are now puzzles. */
  puzzles: number = $state(0);
  readonly #uses: Dependencies;
  readonly #key: string;

  constructor(uses: Dependencies, source: Source) {
    const { game, played } = source;
    this.#uses = uses;
    this.source = source;
    this.path = pathToReview(source);
    this.line = lineToReview(game, this.path);
    this.#key = reviewKey(game, { path: this.path });
    const seat = played && soleSeat(played.participants);
    this.ownColour = played && seat !== undefined ? colourOf(played.game, seat) : undefined;
  }

  /** It never rejects. A review that is aborted or fails leaves no verdicts behind. */
  async run(signal: AbortSignal): Promise<void> {
    this.failed = false;
    try {
      const { review, madeBy } = await this.#findOrMake(signal);
      await this.#keep(review, madeBy);
      [this.moves, this.review] = [movesToShow(review), review];
    } catch {
      [this.moves, this.failed] = [[], !signal.aborted];
    }
  }

  /** Answers whether they are stored. */
  async keepAsPuzzles(errors: readonly JudgedMove[]): Promise<boolean> {
    const { store } = this.#uses;
    const { game, played } = this.source;
    const puzzles = errors.map((error) => ({
      position: this.line.positions[error.number - 1],
      rule: game.rule,
      gameId: played?.id ?? this.#key,
      error,
    }));
    await addOwnPuzzles(store, puzzles);
    return store.stateOf(OWN_PUZZLES, '') !== 'unsaved';
  }

  /** Another build's review is made again. It still serves while the engine cannot be had. */
  async #findOrMake(signal: AbortSignal): Promise<StoredReview> {
    const stored = await findReview(this.#uses.store, this.#key);
    if (stored && isCurrent(stored)) return stored;
    try {
      return { review: await this.#make(signal), madeBy: REVIEW_MAKER };
    } catch (error) {
      if (stored && !signal.aborted) return stored;
      throw error;
    }
  }

  async #make(signal: AbortSignal): Promise<Review> {
    this.share = 0;
    const onProgress = (moves: Reviewer['moves'], share: number): void => {
      [this.moves, this.share] = [moves, share];
    };
    const engine = await this.#uses.engine.forHelp();
    return reviewGame(engine, this.source.game, { path: this.path, signal, onProgress });
  }

  async #keep(review: Review, madeBy: string | undefined): Promise<void> {
    const { store, timers } = this.#uses;
    const [{ played }, colour] = [this.source, this.ownColour];
    const own = played && colour && { own: { gameId: played.id, colour } };
    this.isUnsaved = !(await keepReview(store, { review, madeBy, ...own }, timers.now()));

    const isBetweenPeople = played?.participants.every(({ kind }) => kind === 'person');
    const people: readonly Colour[] = colour ? [colour] : isBetweenPeople ? COLOURS : [];
    const missed = review.moves.filter((move) => move.missed && people.includes(move.colour));
    if (await this.keepAsPuzzles(missed)) this.puzzles = missed.length;
  }
}
