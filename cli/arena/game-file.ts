import { TRAINED_RULES, type TrainedRule } from '../../lib/engine/trainer.ts';

/** A game of self-play in six bytes a move. Black moves first, and nobody passes. */
export interface TrainingGame {
  readonly rule: TrainedRule;
  readonly size: number;
  /** The core's cells, as played. */
  readonly cells: Uint16Array;
  /** The search's choice before each move, or 0 in the opening, where there was no search. */
  readonly best: Uint16Array;
  /** The search's score for the mover. */
  readonly scores: Int16Array;
}

/** In 16-bit words: the mark, the version, then each game's rule, size, length and three runs. */
const MARK = 0x5a57;
const VERSION = 1;

export function encodeGames(games: readonly TrainingGame[]): Uint16Array {
  const words = games.flatMap(({ rule, size, cells, best, scores }) => [
    ...[TRAINED_RULES.indexOf(rule), size, cells.length],
    ...cells,
    ...best,
    ...scores,
  ]);
  return Uint16Array.from([MARK, VERSION, ...words]);
}

/** Undefined for a file that is damaged or of another version. */
export function decodeGames(file: Uint8Array): TrainingGame[] | undefined {
  if (file.length % 2 !== 0) return undefined;
  const { buffer } = new Uint8Array(file);
  const words = new Uint16Array(buffer);
  if (words[0] !== MARK || words[1] !== VERSION) return undefined;
  const games: TrainingGame[] = [];
  for (let at = 2; at < words.length;) {
    const [ruleNumber, size, length] = words.subarray(at, at + 3);
    const rule = TRAINED_RULES[ruleNumber];
    const start = at + 3;
    at = start + 3 * length;
    if (!rule || !(at <= words.length)) return undefined;
    games.push({
      rule,
      size,
      cells: words.subarray(start, start + length),
      best: words.subarray(start + length, start + 2 * length),
      scores: new Int16Array(buffer, 2 * (start + 2 * length), length),
    });
  }
  return games;
}
