import { Queue } from '../../../lib/base/queue.ts';
import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import type { PlayedLine } from '../../../lib/records/positions.ts';
import { foulAt } from '../../../lib/rules/foul.ts';
import { afterMove, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { perPage } from '../services.ts';
import { joinFindings, NO_FINDINGS, proofOfMove, provenLine, type Findings } from './findings.ts';
import { Orientation } from './orientation.ts';
import { ANALYSIS_PAGES, EMPTY_PAGE, findingsIn, pageIdOf, withFindings } from './pages.ts';
import type { Page } from './pages.ts';

type Dependencies = { store: Store; timers: Timers };

/** A search reports many times in its first moments, and only the last report need be written. */
const WRITE_AFTER_MS = 400;
const MOST_RECENT = 500;

/** Announced to the other tabs, which would otherwise write back what they still show. */
const CLEARING = { name: 'findings-cleared' };

/** What the engine has found, by position. Every orientation of a position shares its findings. */
export class KeptAnalysis {
  /** By key, and in the stored orientation. */
  readonly #unwritten = new Map<string, Findings>();
  /** What was read last, likewise. The oldest comes first. */
  readonly #recent = new Map<string, Findings>();
  /** So that a position is recalled only after the proofs below it have reached it. */
  readonly #turns = new Queue();
  #cancelWrite: Cancel | undefined;
  readonly #uses: Dependencies;

  constructor(uses: Dependencies) {
    this.#uses = uses;
    uses.store.watch(ANALYSIS_PAGES, () => this.#recent.clear());
    this.onClearedElsewhere(() => this.#unwritten.clear());
  }

  /** Calls back until the result is called. */
  onClearedElsewhere(listener: () => void): () => void {
    return this.#uses.store.watch(CLEARING, listener);
  }

  /** What was recalled or kept a moment ago, so that it can be drawn with the stones. */
  peek(position: Position, rule: Rule): Findings {
    const orientation = new Orientation(position, rule);
    return orientation.toShown(this.#recent.get(orientation.key) ?? NO_FINDINGS);
  }

  recall(position: Position, rule: Rule): Promise<Findings> {
    return this.#turns.run(() => this.#read(new Orientation(position, rule)));
  }

  /** Adds to what is known at the end of the line, and carries a proof up through its moves. */
  keep({ start, moves }: PlayedLine, rule: Rule, added: Findings): Promise<void> {
    const positions = [start];
    for (const move of moves) positions.push(afterMove(positions[positions.length - 1], move));
    return this.#turns.run(async () => {
      let proven = provenLine(await this.#add(positions[moves.length], rule, added));
      for (let ply = moves.length - 1; proven && ply >= 0; ply--) {
        const [move, position] = [moves[ply], positions[ply]];
        // A record may play on after a foul, but what follows says nothing of its worth.
        const mayFoul = rule === 'renju' && position.toMove === 'black';
        if (move === 'pass' || (mayFoul && foulAt(position, move))) return;
        const proofs = [proofOfMove(move, proven)];
        proven = provenLine(await this.#add(position, rule, { proofs }));
      }
    });
  }

  /** Writes what is waiting now, as when the page may be about to close. */
  flush(): Promise<void> {
    this.#cancelWrite?.();
    this.#cancelWrite = undefined;
    return this.#turns.run(async () => {
      const { store } = this.#uses;
      for (const [key, findings] of this.#unwritten) {
        const id = pageIdOf(key);
        const rebase = (page: Page): Page => withFindings(page, key, findings);
        // The page is read first for when storage is full, and only memory has its latest state.
        await store.put(ANALYSIS_PAGES, id, rebase(await this.#page(key)), { rebase });
        this.#unwritten.delete(key);
      }
    });
  }

  /** Answers whether storage has let go of it. */
  clear(): Promise<boolean> {
    // Once for whoever peeks now, and again for what the turns before this one still read.
    this.#recent.clear();
    return this.#turns.run(async () => {
      this.#recent.clear();
      this.#unwritten.clear();
      const isDone = await this.#uses.store.deleteAll(ANALYSIS_PAGES);
      this.#uses.store.announce(CLEARING.name, 'here');
      return isDone;
    });
  }

  async #page(key: string): Promise<Page> {
    return (await this.#uses.store.get(ANALYSIS_PAGES, pageIdOf(key))) ?? EMPTY_PAGE;
  }

  async #read(orientation: Orientation): Promise<Findings> {
    const { key } = orientation;
    const stored = findingsIn(await this.#page(key), key);
    const findings = joinFindings(this.#unwritten.get(key) ?? NO_FINDINGS, stored);
    this.#recent.delete(key);
    this.#recent.set(key, findings);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size > MOST_RECENT) this.#recent.delete(oldest);
    return orientation.toShown(findings);
  }

  async #add(position: Position, rule: Rule, added: Findings): Promise<Findings> {
    const orientation = new Orientation(position, rule);
    const waiting = this.#unwritten.get(orientation.key) ?? NO_FINDINGS;
    this.#unwritten.set(orientation.key, joinFindings(orientation.toStored(added), waiting));
    this.#cancelWrite ??= this.#uses.timers.after(WRITE_AFTER_MS, () => void this.flush());
    return this.#read(orientation);
  }
}

export const useKeptAnalysis = perPage((services) => new KeptAnalysis(services));
