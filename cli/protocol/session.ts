import type { Readable } from 'node:stream';
import { Queue } from '../../lib/base/queue.ts';
import type { Brain } from './brain.ts';
import { readLines } from '../lines.ts';
import { type Request, RequestReader } from './requests.ts';

const STOP_WORDS = ['YXSTOP', 'STOP'];
/** A manager kills an engine about a second after END. */
const END_GRACE_MS = 500;

/**
 * Reads all the time, so that YXSTOP and END reach a search, but carries out the other commands
 * one at a time. Resolves when the engine should exit.
 */
export function converse(brain: Brain, input: Readable): Promise<void> {
  const queue = new Queue();
  let isWorking = false;
  let stop = new AbortController();
  let hasEnded = false;
  let grace: NodeJS.Timeout | undefined;

  const enqueue = (request: Request): void => {
    const { signal } = stop;
    void queue.run(async () => {
      isWorking = true;
      await brain.obey(request, signal);
      isWorking = false;
    });
  };

  return new Promise((exit) => {
    const end = (): void => {
      hasEnded = true;
      if (isWorking && queue.length === 1) return exit();
      // A piped script sends END behind its other commands, and still wants their answers. A manager
      // keeps the input open and wants a quick exit, so after a short wait the searches are stopped.
      grace = setTimeout(() => stop.abort(), END_GRACE_MS);
      void queue.settled().then(exit);
    };
    const isCommand = (word: string): boolean =>
      word === 'END' || STOP_WORDS.includes(word) || brain.knows(word);
    const reader = new RequestReader(isCommand, (request) => {
      if (hasEnded) return;
      if (request.word === 'END') return end();
      if (!STOP_WORDS.includes(request.word)) return enqueue(request);
      stop.abort();
      stop = new AbortController();
    });
    readLines(input, {
      onLine: (line, isTooLong) => reader.addLine(line, isTooLong),
      onEnd() {
        clearTimeout(grace);
        reader.finish();
        void queue.settled().then(exit);
      },
    });
  });
}
