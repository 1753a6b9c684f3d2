import * as loader from '@assemblyscript/loader';
import { type Rule, RULES } from '../rules/rule.ts';
import { type BoardExports, createWasmMemory, MEGABYTE } from './core.ts';
import { type Design, DESIGNS, encodeWeights, type Weights } from './weights.ts';

/** The exports of assembly/training/index.ts. */
interface TrainerExports extends BoardExports {
  start(design: number, seed: number): void;
  beginBatch(rule: number): void;
  learn(colourToMove: number, best: number, target: number): number;
  endBatch(): void;
  step(rate: number, samples: number): void;
  resetLosses(): void;
  totalLoss(): number;
  readonly valueLoss: { value: number };
  readonly policyLoss: { value: number };
  readonly policySamples: { value: number };
  modelAddress(): number;
  gradientAddress(): number;
  modelBytes(): number;
  quantise(): void;
  dequantiseNetwork(): void;
  weightsAddress(): number;
  weightBytes(): number;
}

export const TRAINED_RULES = ['freestyle', 'standard', 'renju'] as const satisfies Rule[];
export type TrainedRule = (typeof TRAINED_RULES)[number];

/** The position after the first `ply` of a game's cells, and what the search made of it. */
export interface Sample {
  readonly size: number;
  readonly cells: Uint16Array;
  readonly ply: number;
  /** The cell of the best move, or 0 if there is none worth learning. */
  readonly best: number;
  /** The expected result for the side to move, from 0 to 1. */
  readonly target: number;
}

/** Sums over a batch. */
interface BatchLoss {
  readonly value: number;
  readonly valueSamples: number;
  readonly policy: number;
  readonly policySamples: number;
  /** The weighted sum that training minimises. */
  readonly total: number;
}

const MEMORY_BYTES = 40 * MEGABYTE;

/** Fits floating-point weights, and rounds them into a weight file. */
export class Trainer {
  /** The parameters and their gradient, as live views. */
  readonly model: Float32Array;
  readonly gradient: Float32Array;
  readonly #design: Design;
  readonly #exports: TrainerExports;
  readonly #buffer: ArrayBuffer;

  private constructor(design: Design, exports: TrainerExports, buffer: ArrayBuffer) {
    this.#design = design;
    this.#exports = exports;
    this.#buffer = buffer;
    this.model = new Float32Array(buffer, exports.modelAddress(), exports.modelBytes() / 4);
    this.gradient = new Float32Array(buffer, exports.gradientAddress(), this.model.length);
  }

  static async create(binary: Uint8Array, design: Design, seed: number): Promise<Trainer> {
    const memory = createWasmMemory(MEMORY_BYTES);
    const instance = await loader.instantiate(binary as BufferSource, {
      env: { memory },
      host: { allowNodes: () => 0, finishDepth: () => false },
    });
    const exports = instance.exports as unknown as TrainerExports;
    exports.start(DESIGNS.indexOf(design), seed);
    return new Trainer(design, exports, memory.buffer);
  }

  /** Adds the samples' gradient to `gradient`. Forced and won positions are skipped. */
  measure(rule: TrainedRule, samples: Iterable<Sample>): BatchLoss {
    const exports = this.#exports;
    let valueSamples = 0;
    exports.resetLosses();
    exports.beginBatch(RULES.indexOf(rule));
    for (const { size, cells, ply, best, target } of samples) {
      exports.beginPosition(size);
      for (let index = 0; index < ply; index++) exports.setStone(cells[index], index & 1);
      if (!Number.isNaN(exports.learn(ply & 1, best, target))) valueSamples++;
    }
    exports.endBatch();
    return {
      value: exports.valueLoss.value,
      valueSamples,
      policy: exports.policyLoss.value,
      policySamples: exports.policySamples.value,
      total: exports.totalLoss(),
    };
  }

  /** One step of Adam on the gradient of this many samples, which it then clears. */
  step(rate: number, samples: number): void {
    this.#exports.step(rate, Math.max(1, samples));
  }

  /** Makes the model that of a network's weights, so that training goes on from them. */
  adoptNetwork({ body }: Weights): void {
    this.#body.set(body);
    this.#exports.dequantiseNetwork();
  }

  weightFile(): Uint8Array {
    this.#exports.quantise();
    return encodeWeights({ design: this.#design, body: this.#body });
  }

  get #body(): Uint8Array {
    return new Uint8Array(
      this.#buffer,
      this.#exports.weightsAddress(),
      this.#exports.weightBytes(),
    );
  }
}
