import { simulate, type Size } from './simulate.ts';

export class Tally {
  seeds = 0;
  games = 0;
  readonly endings: Record<string, number> = {};
  readonly failures: string[] = [];

  async add(seed: number, size: Size) {
    const rooms = await simulate(seed, size).catch((error: Error) => {
      this.failures.push(`Seed ${seed}: ${error.message.split('\n')[0]}`);
      return [];
    });
    this.seeds++;
    this.games += rooms.length;
    for (const { game, forfeit } of rooms) {
      const ending = forfeit ?? game.result?.reason ?? 'unfinished';
      this.endings[ending] = (this.endings[ending] ?? 0) + 1;
    }
  }
}
