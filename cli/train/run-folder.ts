import { join } from 'node:path';
import * as v from 'valibot';
import { readSavedState } from '../saved-state.ts';
import { writeWhole } from '../write-whole.ts';

const VERSION = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const planSchema = v.object({
  games: count,
  nodes: count,
  window: count,
  passes: count,
  matchGames: count,
});

const fitSchema = v.object({
  positions: count,
  heldOut: v.object({ value: v.number(), policy: v.number() }),
});

const generationSchema = v.object({
  plan: planSchema,
  fit: v.optional(fitSchema),
  match: v.optional(v.object({ score: v.number(), kept: v.boolean() })),
});

const stateSchema = v.object({
  /** Version 1 also named each plan's design, which is now the weight file's to say. */
  version: v.pipe(
    v.picklist([1, VERSION]),
    v.transform(() => VERSION),
  ),
  seed: count,
  /** Generation 1 comes first. Only the last may be unfinished. */
  generations: v.array(generationSchema),
});

export type Plan = v.InferOutput<typeof planSchema>;
export type Generation = v.InferOutput<typeof generationSchema>;
type RunState = v.InferOutput<typeof stateSchema>;

/** Everything that a run has done, in files from which it resumes. */
export class RunFolder {
  readonly path: string;
  readonly state: RunState;

  constructor(path: string, seed: number | undefined) {
    this.path = path;
    const format = { of: 'a training run', version: VERSION, schema: stateSchema };
    this.state = readSavedState(this.#statePath, format) ?? {
      version: VERSION,
      seed: seed ?? 1,
      generations: [],
    };
    if (seed !== undefined && seed !== this.state.seed) {
      throw new Error(`The run in ${path} has seed ${this.state.seed}, not ${seed}.`);
    }
  }

  /** The generation whose weights are the best so far, or 0 for the starting ones. */
  get champion(): number {
    return this.state.generations.findLastIndex(({ match }) => match?.kept) + 1;
  }

  get #statePath(): string {
    return join(this.path, 'state.json');
  }

  get chartPath(): string {
    return join(this.path, 'curves.svg');
  }

  get bestPath(): string {
    return join(this.path, 'best.bin');
  }

  folderOf(generation: number): string {
    return join(this.path, `generation-${generation}`);
  }

  weightsPath(generation: number): string {
    return join(this.folderOf(generation), 'weights.bin');
  }

  save(): void {
    writeWhole(this.#statePath, `${JSON.stringify(this.state, null, 2)}\n`);
  }
}
