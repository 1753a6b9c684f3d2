import * as loader from '@assemblyscript/loader';
import { type Rule, RULES } from '../rules/rule.ts';
import { type BoardExports, createWasmMemory, MEGABYTE, type WeightExports } from './core.ts';
import { setLineWorths } from './line-worths.ts';
import { TENSORS, weightSetter } from './tensors.ts';
import { encodeWeights, installWeights } from './weights.ts';

/** What a sample is set up through. `preferMove` takes weights of which only the ratios matter. */
export interface SampleBoard extends BoardExports {
  preferMove(cell: number, weight: number): void;
  /**
   * Ends the set-up, with the mover's expected result from 0 to 1, the search's own score as a
   * logit, and whether the last move was made without a search. Returns the model's logit, or NaN
   * for a position with a four or a quick win, which is skipped.
   */
  learn(colourToMove: number, target: number, searched: number, mayFollowSlip: boolean): number;
}

/** The exports of assembly/training/index.ts. */
interface TrainerExports extends SampleBoard, WeightExports {
  neededBytes(): number;
  start(): void;
  randomiseModel(seed: number): void;
  beginBatch(rule: number): void;
  endBatch(): void;
  step(rate: number, decay: number, samples: number, isSettling: boolean): void;
  resetLosses(): void;
  totalLoss(): number;
  readonly valueLoss: { value: number };
  readonly valueSamples: { value: number };
  readonly policyLoss: { value: number };
  readonly policySamples: { value: number };
  tensorStart(index: number): number;
  modelAddress(): number;
  gradientAddress(): number;
  quantise(): void;
  dequantise(): void;
}

/** Sums over a batch. */
export interface BatchLoss {
  readonly value: number;
  readonly valueSamples: number;
  readonly policy: number;
  readonly policySamples: number;
  /** The weighted sum that training minimises. */
  readonly total: number;
}

interface Step {
  readonly rate: number;
  /** How fast the weights shrink, for each unit of the rate. */
  readonly decay: number;
  /** How many samples the gradient sums. */
  readonly samples: number;
  /** Rounds and holds the weights that are too coarse to round at the end. */
  readonly isSettling: boolean;
}

const MEMORY_BYTES = 48 * MEGABYTE;

/** The trainer searches only for wins by fours, and nothing need stop that. */
const NODES_AT_A_TIME = 1_000_000;

/** The one thing that training is told: a longer, freer line is worth more. By line class. */
const ROUGH_WORTHS = [0, 0, 0, 0, 0.15, 0.6, 0.6, 0.7, 2, 2, 2, 4, 4, 4];

/** Fits floating-point weights, and rounds them into a weight file. */
export class Trainer {
  /** The weights and their gradient, as live views. */
  readonly model: Float32Array;
  readonly gradient: Float32Array;
  readonly #holder: { exports: TrainerExports; memory: WebAssembly.Memory };

  private constructor(exports: TrainerExports, memory: WebAssembly.Memory) {
    this.#holder = { exports, memory };
    this.model = new Float32Array(memory.buffer, exports.modelAddress(), exports.weightsLength());
    this.gradient = new Float32Array(memory.buffer, exports.gradientAddress(), this.model.length);
  }

  /** The model starts at random. */
  static async create(binary: Uint8Array, seed: number): Promise<Trainer> {
    const memory = createWasmMemory(MEMORY_BYTES);
    const instance = await loader.instantiate(binary as BufferSource, {
      env: { memory },
      host: { allowNodes: () => NODES_AT_A_TIME, finishDepth: () => false },
    });
    const exports = instance.exports as unknown as TrainerExports;
    if (exports.neededBytes() > MEMORY_BYTES) throw new Error('The trainer outgrew its memory.');
    exports.start();
    exports.randomiseModel(seed);
    return new Trainer(exports, memory);
  }

  /** Where each tensor lies in the model. */
  get tensors(): { name: string; start: number; end: number }[] {
    const { tensorStart } = this.#holder.exports;
    return TENSORS.map((name, at) => ({ name, start: tensorStart(at), end: tensorStart(at + 1) }));
  }

  /** Takes a weight file's weights. Those that a file of version 1 lacks keep their values. */
  adopt(file: Uint8Array): void {
    this.#holder.exports.quantise();
    installWeights(this.#holder, file);
    this.#holder.exports.dequantise();
  }

  /** Makes a random model just good enough to play the first games of a run. */
  adoptRoughWorths(): void {
    this.#holder.exports.quantise();
    setLineWorths(weightSetter(this.#holder.exports), (_, line) => {
      const worth = ROUGH_WORTHS[line];
      return { own: 0.06 * worth, enemy: -0.045 * worth, attack: 1.2 * worth, defence: worth };
    });
    this.#holder.exports.dequantise();
  }

  /** Adds to `gradient` that of the samples which `present` sets up. */
  measure(rule: Rule, present: (board: SampleBoard) => void): BatchLoss {
    const { exports } = this.#holder;
    exports.resetLosses();
    exports.beginBatch(RULES.indexOf(rule));
    present(exports);
    exports.endBatch();
    return {
      value: exports.valueLoss.value,
      valueSamples: exports.valueSamples.value,
      policy: exports.policyLoss.value,
      policySamples: exports.policySamples.value,
      total: exports.totalLoss(),
    };
  }

  /** One step against the gradient of the last batch, which it clears. */
  step({ rate, decay, samples, isSettling }: Step): void {
    this.#holder.exports.step(rate, decay, Math.max(1, samples), isSettling);
  }

  weightFile(): Uint8Array {
    this.#holder.exports.quantise();
    return encodeWeights(this.#holder);
  }
}
