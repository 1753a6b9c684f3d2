import { EventEmitter, once } from 'node:events';
import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { type EngineFlags, speakProtocol } from '../../../cli/protocol/run.ts';
import { formatWireMove } from '../../../cli/protocol/wire.ts';
import { parsePosition } from '../../../lib/rules/notation.ts';

export const POINT = /^\d+,\d+$/;

/** Talks to the real engine through the protocol, without a process in between. */
export function connect(
  flags: Partial<EngineFlags> = {},
  atEnd: (close: () => Promise<void>) => void = onTestFinished,
) {
  const input = new PassThrough();
  const events = new EventEmitter();
  const replies: string[] = [];
  const messages: string[] = [];
  const ended = speakProtocol(
    { backend: 'auto', threads: 1, book: false, ...flags },
    input,
    (line) => {
      const isMessage = line.startsWith('MESSAGE ');
      (isMessage ? messages : replies).push(line);
      events.emit(isMessage ? 'message' : 'reply');
    },
  );
  const send = (...lines: string[]) =>
    void input.write(lines.map((line) => `${line}\r\n`).join(''));
  const finish = async () => {
    input.end();
    await ended;
    return replies;
  };
  atEnd(async () => {
    if (input.writable) send('YXSTOP');
    await finish();
  });
  return {
    ...{ send, finish, ended, messages, replies },
    sendBytes: (bytes: Uint8Array) => void input.write(bytes),
    nextMessage: () => once(events, 'message'),
    async ask(...lines: string[]) {
      send(...lines);
      while (replies.length === 0) await once(events, 'reply');
      return replies.shift()!;
    },
  };
}

/** The replies to commands that are sent all at once. */
export function script(lines: string[], flags?: Partial<EngineFlags>) {
  const engine = connect(flags);
  engine.send(...lines);
  return engine.finish();
}

export function positionOf(notation: string, size = 15) {
  const parsed = parsePosition(notation, size);
  if (!parsed.ok) throw new Error(`Bad position ${notation}`);
  return parsed.value;
}

/** A command that gives the engine the side to move. */
export function board(notation: string, size = 15, word = 'BOARD') {
  const { stones, toMove } = positionOf(notation, size);
  const lines = [...stones].map(
    ([point, colour]) => `${formatWireMove(point, size)},${colour === toMove ? 1 : 2}`,
  );
  return [word, ...lines, 'DONE'];
}
