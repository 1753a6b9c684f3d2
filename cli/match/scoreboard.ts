import { otherSeat, SEATS } from '../../lib/game/seat.ts';
import type { EndReason, MatchGame } from './match-game.ts';
import type { MatchSettings } from './settings.ts';
import { addPair, type Estimate, estimateElo, NO_PAIRS, type PairCounts } from './statistics.ts';
import { sprt, type SprtSettings, type SprtState } from './statistics.ts';

export interface SideSummary {
  command: string;
  moves: number;
  meanMs: number;
  longestMs: number;
  /** Moves that took longer than the time for a move, but within the tolerance. */
  lateMoves: number;
  illegalMoves: number;
  crashes: number;
  timeLosses: number;
  fouls: number;
}

const FAULTS: Partial<Record<EndReason, 'illegalMoves' | 'crashes' | 'timeLosses' | 'fouls'>> = {
  'illegal-move': 'illegalMoves',
  crash: 'crashes',
  time: 'timeLosses',
  foul: 'fouls',
};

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

/** Running totals, so that a long match spends no more on each game than a short one. */
export class Scoreboard {
  readonly #settings: MatchSettings;
  readonly #test?: SprtSettings;
  /** The first engine's points, by the index of the game. */
  readonly #points = new Map<number, number>();
  readonly #wins = [0, 0];
  readonly #sides: SideSummary[];
  #pairs = NO_PAIRS;

  constructor(settings: MatchSettings, test?: SprtSettings) {
    this.#settings = settings;
    this.#test = test;
    this.#sides = settings.sides.map(({ command }) => ({
      ...{ command, moves: 0, meanMs: 0, longestMs: 0, lateMoves: 0 },
      ...{ illegalMoves: 0, crashes: 0, timeLosses: 0, fouls: 0 },
    }));
  }

  get isDecided(): boolean {
    return this.#test !== undefined && sprt(this.#pairs, this.#test).verdict !== 'undecided';
  }

  has(index: number): boolean {
    return this.#points.has(index);
  }

  add({ index, winner, reason, ms }: MatchGame): void {
    if (this.has(index)) return;
    const points = winner === null ? 0.5 : 1 - winner;
    this.#points.set(index, points);
    const partner = this.#points.get(index ^ 1);
    if (partner !== undefined) this.#pairs = addPair(this.#pairs, points + partner);
    if (winner !== null) {
      this.#wins[winner]++;
      if (FAULTS[reason]) this.#sides[otherSeat(winner)][FAULTS[reason]]++;
    }
    for (const seat of SEATS) {
      const totals = this.#sides[seat];
      for (const time of ms[seat]) {
        totals.meanMs += (time - totals.meanMs) / ++totals.moves;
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
      sides: structuredClone(this.#sides),
    };
  }
}
