import type { Limits } from '../../lib/online/limits.ts';
import { deny } from './denied.ts';

/** Counts connections: in all, from each address, and for each player. */
export class Admissions {
  readonly #limits: Limits;
  readonly #counts = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Returns the function to call when the connection ends. */
  admit(address: string | undefined, player: string): () => void {
    const { connections, connectionsPerAddress, connectionsPerPlayer } = this.#limits;
    const most = new Map([
      ['all', connections],
      [`address ${address}`, address === undefined ? Infinity : connectionsPerAddress],
      [`player ${player}`, connectionsPerPlayer],
    ]);
    for (const [key, limit] of most)
      if ((this.#counts.get(key) ?? 0) >= limit) deny('too-many-connections');
    const count = (change: number): void => {
      for (const key of most.keys()) {
        const total = (this.#counts.get(key) ?? 0) + change;
        if (total > 0) this.#counts.set(key, total);
        else this.#counts.delete(key);
      }
    };
    count(1);
    return () => count(-1);
  }
}
