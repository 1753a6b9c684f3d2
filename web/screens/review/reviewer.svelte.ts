import { seatOf } from '../../../lib/game/state.ts';
import { formatLine, mainLine } from '../../../lib/records/positions.ts';
import {
  lineToReview,
  reviewGame,
  type Review,
  type ReviewedLine,
} from '../../../lib/review/review.ts';
import type { JudgedMove } from '../../../lib/review/verdict.ts';
import { sharedEngine } from '../../model/engine/shared-engine.svelte.ts';
import type { Source } from '../../model/files/source.ts';
import { isRemote } from '../../model/players/participant.ts';
import { addOwnPuzzles } from '../../model/puzzles/own-puzzles.ts';

/** Coming back from "Try again" should not mean waiting again. */
const finished: Partial<Record<string, Review>> = {};

/** One game's review, as it fills in. */
export class Reviewer {
  readonly line: ReviewedLine;
  moves: readonly (JudgedMove | undefined)[] = $state.raw([]);
  review: Review | undefined = $state.raw();
  failed: boolean = $state(false);
  /** How many of the person's missed wins are now puzzles. */
  puzzles: number = $state(0);
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
    this.line = lineToReview(source.game);
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const stop = new AbortController();
    this.#run(stop.signal).catch(() => (this.failed = !stop.signal.aborted));
    return () => stop.abort();
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { game } = this.#source;
    const key = [
      game.rule,
      game.size,
      game.info.winner,
      formatLine(mainLine(game)),
      this.line.moves,
    ].join();
    const onProgress = (moves: Reviewer['moves']): void => void (this.moves = moves);
    const review = (finished[key] ??= await reviewGame(await sharedEngine.take(), game, {
      signal,
      onProgress,
    }));
    await this.#keepMissedWins(review);
    [this.moves, this.review] = [review.moves, review];
  }

  async #keepMissedWins({ missedWins }: Review): Promise<void> {
    const { game, played } = this.#source;
    if (!played) return;
    const own = missedWins.flatMap(({ number, mode }) => {
      const position = this.line.positions[number - 1];
      const player = played.participants[seatOf(played.game, position.toMove)];
      const isOwn = player.kind === 'person' && !isRemote(player);
      return isOwn ? [{ position, rule: game.rule, mode, gameId: played.id }] : [];
    });
    await addOwnPuzzles(own);
    this.puzzles = own.length;
  }
}
