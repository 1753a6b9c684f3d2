import { availableParallelism } from 'node:os';
import type { SearchLimits } from '../../lib/engine/api.ts';
import { DEFAULT_HASH_MB, MAX_HASH_MB, MAX_THREADS } from '../../lib/engine/validate.ts';
import { type Rule, RULES } from '../../lib/rules/rule.ts';
import { quote } from '../failure.ts';
import { parseDecimal } from '../flags.ts';
import type { Resources } from './engine-slot.ts';
import { UNLIMITED_MS, RULE_CODES, splitWord } from './wire.ts';

const KEYS = [
  ...['rule', 'timeout_turn', 'timeout_match', 'time_left', 'time_increment'],
  ...['max_node', 'max_depth', 'max_memory', 'hash_size', 'thread_num'],
  ...['show_detail', 'nbestsym'],
] as const;
type Key = (typeof KEYS)[number];

/** Yixin-Board's value for renju. Gomocup means a continuous game by it, and never plays one. */
const YIXIN_RENJU = 2;
const DEFAULT_MOVE_MS = 1000;
/** Under a game clock, an opening's turn or an analysis is worth a few moves' time. */
const SHARE_OF_CLOCK = 1 / 10;

function ruleOf(code: number): Rule | undefined {
  return code === YIXIN_RENJU ? 'renju' : RULES.find((rule) => RULE_CODES[rule] === code);
}

/** The limit less what it takes to stop, to answer through the pipe and to be scheduled late. */
function withMargin(limitMs: number): number {
  return Math.max(1, limitMs - Math.min(limitMs / 4, 12 + limitMs / 50, 100));
}

/** For a decision of many searches, none of which can budget the clock for the others. */
export function withoutClock({ clock, ...limits }: SearchLimits): Omit<SearchLimits, 'clock'> {
  if (!clock) return limits;
  const shareMs = Math.ceil(clock.remainingMs * SHARE_OF_CLOCK);
  return { ...limits, timeMs: Math.min(limits.timeMs ?? Infinity, shareMs) };
}

/** What the manager has said about itself, and with INFO. */
export class Info {
  /** It has sent YXSHOWINFO. */
  isYixinBoard: boolean = false;
  readonly #values: Partial<Record<Key, number>> = {};
  readonly #refusals = new Map<Key, string>();
  #ownClockMs?: number;

  get rule(): Rule {
    return ruleOf(this.#values.rule ?? 0) ?? 'freestyle';
  }

  get showsLiveAnalysis(): boolean {
    const { show_detail: detail } = this.#values;
    return detail === undefined ? this.isYixinBoard : detail % 2 === 1;
  }

  get mergesFifthMoves(): boolean {
    return this.#positive('nbestsym') !== undefined;
  }

  get maxMemoryMb(): number {
    return (this.#positive('max_memory') ?? Infinity) / 2 ** 20;
  }

  set(argument: string): void {
    const [word, text] = splitWord(argument);
    const key = KEYS.find((known) => known === word.toLowerCase());
    if (!key) return;
    const value = parseDecimal(text);
    if (value === undefined) {
      this.#refusals.set(key, `INFO ${key} needs a number, not ${quote(text)}.`);
    } else if (key === 'rule' && !ruleOf(value)) {
      this.#refusals.set(key, `INFO rule must be 0, 1, 2, 4, 8 or 9, not ${quote(text)}.`);
    } else {
      this.#refusals.delete(key);
      this.#values[key] = Math.min(Math.trunc(value), Number.MAX_SAFE_INTEGER);
    }
  }

  /** INFO has no reply, so a value that was refused fails the next command that has one. */
  throwHeldError(): void {
    const refusals = [...this.#refusals.values()];
    this.#refusals.clear();
    if (refusals.length > 0) throw new Error(refusals.join(' '));
  }

  /** The limits of a search that starts `spentMs` after the command that asked for it. */
  limits(spentMs: number): SearchLimits {
    const nodes = this.#positive('max_node');
    const depth = this.#positive('max_depth');
    const leftMs = this.#clockMs();
    const hasLimit = (nodes ?? depth ?? leftMs) !== undefined;
    const turnMs = this.#values.timeout_turn ?? (hasLimit ? undefined : DEFAULT_MOVE_MS);
    const usable = (limitMs: number): number =>
      Math.max(1, Math.floor(withMargin(Math.min(limitMs, UNLIMITED_MS)) - spentMs));
    const incrementMs = this.#positive('time_increment');
    return {
      nodes,
      depth,
      timeMs: turnMs === undefined ? undefined : usable(turnMs),
      clock: leftMs === undefined ? undefined : { remainingMs: usable(leftMs), incrementMs },
    };
  }

  /** Keeps the clock for a manager that sends no `time_left`. */
  chargeMove(ms: number): void {
    const leftMs = this.#clockMs();
    if (leftMs === undefined) return;
    this.#ownClockMs = leftMs - ms + (this.#positive('time_increment') ?? 0);
    delete this.#values.time_left;
  }

  resetClock(): void {
    this.#ownClockMs = undefined;
  }

  resources(usualThreads: number): Resources {
    const { thread_num: asked } = this.#values;
    const threads =
      asked === undefined ? usualThreads : Math.min(asked, availableParallelism(), MAX_THREADS);
    const wantedMb = (this.#values.hash_size ?? DEFAULT_HASH_MB * 1024) / 1024;
    const hashMb = Math.floor(Math.min(wantedMb, MAX_HASH_MB));
    return { threads: Math.max(1, threads), hashMb: Math.max(1, hashMb) };
  }

  /** Managers write 0 or -1 for no limit. */
  #positive(key: Key): number | undefined {
    const value = this.#values[key] ?? 0;
    return value > 0 ? value : undefined;
  }

  #clockMs(): number | undefined {
    const { timeout_match: totalMs, time_left: leftMs = this.#ownClockMs ?? totalMs } =
      this.#values;
    const isUnlimited = leftMs === undefined || leftMs >= UNLIMITED_MS || (totalMs ?? 1) <= 0;
    return isUnlimited ? undefined : leftMs;
  }
}
