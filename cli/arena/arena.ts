import type { Book } from '../../lib/book/book.ts';
import type { SearchLimits } from '../../lib/engine/api.ts';
import { createLocalEngine, type LocalEngine } from '../../lib/engine/local.ts';
import type { Parameters } from '../../lib/engine/parameters.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { loadBook } from '../../platform/node/load-book.ts';
import { messageOf } from '../failure.ts';
import { withWeightFile } from '../weight-file.ts';
import { playDetours } from './detours.ts';
import { playPair } from './duel.ts';
import { encodeGames, type TrainingGame } from './game-file.ts';
import { randomStream } from './random.ts';
import { playTrainingGames } from './self-play.ts';
import type { Variant } from './variants.ts';

/** The shipped weights and the built-in parameters, where these are not given. */
interface Contender {
  readonly weightsPath?: string;
  readonly parameters?: Parameters;
}

interface Task {
  readonly seed: number;
  /** Names the task's stream of random numbers. */
  readonly name: string;
  readonly variant: Variant;
}

interface SelfPlayTask extends Task, Contender {
  readonly nodes: number;
  readonly games: number;
}

interface DuelTask extends Task {
  readonly challenger: Contender;
  readonly champion: Contender;
  readonly limits: SearchLimits;
  readonly pairs: number;
}

/** Small enough to stay in the processor's cache, and ample for searches this short. */
const HASH_MB = 2;

function playWithout(error: unknown): undefined {
  console.error(`warning: ${messageOf(error)} No game starts from it.`);
}

/** Plays games on one core, without the cost of a protocol between the players. */
export class Arena {
  readonly #seats: { engine: LocalEngine; weightsPath?: string; defaults: Parameters }[] = [];
  #book: Promise<Book | undefined> | undefined;

  async selfPlay(task: SelfPlayTask): Promise<Uint16Array> {
    const engine = await this.#seat(0, task);
    const book = await (this.#book ??= loadBook().catch(playWithout));
    const table = { ...task.variant, engine, book, random: randomStream(task.seed, task.name) };
    const games: TrainingGame[] = [];
    const detours: TrainingGame[] = [];
    await engine.clear();
    while (games.length < task.games) games.push(...(await playTrainingGames(task.nodes, table)));
    for (const game of games) detours.push(...(await playDetours(game, task.nodes, table)));
    return encodeGames([...games, ...detours]);
  }

  /** The challenger's points in each pair. */
  async duel(task: DuelTask): Promise<number[]> {
    const challenger = await this.#seat(0, task.challenger);
    const champion = await this.#seat(1, task.champion);
    const table = { ...task.variant, engine: champion, random: randomStream(task.seed, task.name) };
    const points: number[] = [];
    while (points.length < task.pairs) {
      points.push(await playPair(challenger, task.limits, table));
    }
    return points;
  }

  async #seat(index: number, { weightsPath, parameters }: Contender): Promise<LocalEngine> {
    if (!this.#seats[index] || this.#seats[index].weightsPath !== weightsPath) {
      const start = (weights?: Uint8Array): Promise<LocalEngine> =>
        createLocalEngine(nodeHost, { weights, hashMb: HASH_MB });
      const engine = await (weightsPath === undefined
        ? start()
        : withWeightFile(weightsPath, start));
      this.#seats[index] = { engine, weightsPath, defaults: engine.parameters };
    }
    const { engine, defaults } = this.#seats[index];
    engine.setParameters({ ...defaults, ...parameters });
    return engine;
  }
}
