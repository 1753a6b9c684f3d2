import type { Readable } from 'node:stream';
import type { Book } from '../../lib/book/book.ts';
import type { Backend, Engine, EngineOptions } from '../../lib/engine/api.ts';
import { createEngine } from '../../platform/node/create-engine.ts';
import { readBytes } from '../input-file.ts';
import { type BookSource, lazyBook } from './book-source.ts';
import { Brain } from './brain.ts';
import { EngineSlot, type Resources } from './engine-slot.ts';
import { allowCompilers, makeV8Frugal, squeezeV8 } from './frugal-v8.ts';
import { Info } from './info.ts';
import { opponentNamed } from './level.ts';
import { converse } from './session.ts';
import { Thinker } from './thinker.ts';

const MAX_WEIGHTS_MB = 64;
/** Too short, on any machine, to touch the table of proofs, which a tight limit counts apart. */
const WARM_UP = {
  position: 'h8i9j6',
  rule: 'freestyle',
  limits: { nodes: 5000, timeMs: 30 },
} as const;

export interface EngineFlags {
  readonly backend: Backend | 'auto';
  readonly level?: string;
  readonly book?: boolean;
  readonly threads: number;
  readonly seed?: number;
  readonly weights?: string;
  readonly param?: Readonly<Record<string, number>>;
}

/** A first search compiles the hot code, which would otherwise happen on a move's time. */
async function startWarmEngine(options: EngineOptions): Promise<Engine> {
  const engine = await createEngine(options);
  await engine.search(WARM_UP);
  await engine.clear();
  return engine;
}

async function loadBook(): Promise<Book> {
  return (await import('../../platform/node/load-book.ts')).loadBook();
}

/** Resolves after END, or once the input has ended and has been answered. */
export async function speakProtocol(
  { backend, level, book, threads, seed, weights: weightFile, param: parameters }: EngineFlags,
  input: Readable,
  write: (line: string) => void,
  tuneV8?: (isTight: boolean) => void,
): Promise<void> {
  const opponent = level === undefined ? undefined : opponentNamed(level);
  const weights =
    weightFile === undefined ? undefined : await readBytes(weightFile, MAX_WEIGHTS_MB);
  const start = (resources: Resources): Promise<Engine> =>
    startWarmEngine({ backend, weights, parameters, ...resources });
  const info = new Info();
  const slot = await EngineSlot.open(start, info.resources(threads));
  // This would otherwise be loaded on the first move's time.
  if (opponent) await import('../../lib/players/choose-move.ts');

  let hasEnded = false;
  const say = (line: string): void => void (hasEnded || write(line));
  const openBook: BookSource = book === false ? async () => undefined : lazyBook(loadBook, say);
  const thinker = new Thinker(slot, info, { opponent, seed, threads, openBook, tuneV8 }, say);
  await converse(new Brain(info, thinker, say), input);
  hasEnded = true;
  await slot.close();
}

export async function runEngine(flags: EngineFlags): Promise<void> {
  makeV8Frugal();
  const write = (line: string): void => void process.stdout.write(`${line}\n`);
  const runsJsBuild = flags.backend === 'js';
  if (runsJsBuild) allowCompilers();
  await speakProtocol(flags, process.stdin, write, (isTight) =>
    isTight ? squeezeV8(runsJsBuild) : allowCompilers(),
  );
  // The manager may keep the input open, which would keep the process alive.
  process.stdout.write('', () => process.exit());
}
