import { otherSeat, SEATS } from '../../lib/game/seat.ts';
import type { EndReason, GameRecord } from './game-record.ts';
import type { MatchSettings } from './settings.ts';
import { addPair, type Estimate, estimateElo, NO_PAIRS, type PairCounts } from './statistics.ts';
import { sprt, type SprtSettings, type SprtState } from './statistics.ts';

export interface SideSummary {
  readonly command: string;
  readonly moves: number;
  readonly meanMs: number;
  readonly longestMs: number;
  /** Moves that took longer than the time for a move, but within the tolerance. */
  readonly lateMoves: number;
  readonly illegalMoves: number;
  readonly crashes: number;
  readonly timeLosses: number;
  readonly fouls: number;
}

/** From the first engine's view. `pairs`, `elo` and `sprt` count only complete pairs. */
export interface MatchSummary {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  readonly pairs: PairCounts;
  readonly elo: Estimate;
  readonly sprt?: SprtSettings & SprtState;
  readonly sides: readonly SideSummary[];
}

interface SideTotals {
  moves: number;
  totalMs: number;
  longestMs: number;
  lateMoves: number;
  losses: Partial<Record<EndReason, number>>;
}

/** Running totals, so that a long match spends no more on each game than a short one. */
export class Scoreboard {
  readonly #settings: MatchSettings;
  readonly #test?: SprtSettings;
  /** The first engine's points, by the index of the game. */
  readonly #points = new Map<number, number>();
  readonly #wins = [0, 0];
  readonly #totals = SEATS.map((): SideTotals => {
    return { moves: 0, totalMs: 0, longestMs: 0, lateMoves: 0, losses: {} };
  });
  #pairs = NO_PAIRS;

  constructor(settings: MatchSettings, test?: SprtSettings) {
    this.#settings = settings;
    this.#test = test;
  }

  get isDecided(): boolean {
    return this.#test !== undefined && sprt(this.#pairs, this.#test).verdict !== 'undecided';
  }

  has(index: number): boolean {
    return this.#points.has(index);
  }

  add({ index, winner, reason, ms }: GameRecord): void {
    if (this.has(index)) return;
    const points = winner === null ? 0.5 : 1 - winner;
    this.#points.set(index, points);
    const partner = this.#points.get(index ^ 1);
    if (partner !== undefined) this.#pairs = addPair(this.#pairs, points + partner);
    if (winner !== null) {
      this.#wins[winner]++;
      const { losses } = this.#totals[otherSeat(winner)];
      losses[reason] = (losses[reason] ?? 0) + 1;
    }
    for (const seat of SEATS) {
      const totals = this.#totals[seat];
      for (const time of ms[seat]) {
        totals.moves++;
        totals.totalMs += time;
        totals.longestMs = Math.max(totals.longestMs, time);
        if (time > (this.#settings.sides[seat].ms ?? Infinity)) totals.lateMoves++;
      }
    }
  }

  summary(): MatchSummary {
    const games = this.#points.size;
    const [wins, losses] = this.#wins;
    const draws = games - wins - losses;
    return {
      ...{ games, wins, draws, losses },
      score: games === 0 ? 0.5 : (wins + draws / 2) / games,
      pairs: this.#pairs,
      elo: estimateElo(this.#pairs),
      sprt: this.#test && { ...this.#test, ...sprt(this.#pairs, this.#test) },
      sides: this.#totals.map((totals, seat) => ({
        command: this.#settings.sides[seat].command,
        moves: totals.moves,
        meanMs: totals.moves === 0 ? 0 : totals.totalMs / totals.moves,
        longestMs: totals.longestMs,
        lateMoves: totals.lateMoves,
        illegalMoves: totals.losses['illegal-move'] ?? 0,
        crashes: totals.losses.crash ?? 0,
        timeLosses: totals.losses.time ?? 0,
        fouls: totals.losses.foul ?? 0,
      })),
    };
  }
}
