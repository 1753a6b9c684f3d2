import * as v from 'valibot';
import { sleep, type Timers } from '../../../lib/clock/timers.ts';
import { commandRequestSchema, type RoomCommand } from '../../../lib/online/protocol.ts';
import { randomHex } from './secret.ts';
import type { Failure, ServerSocket } from './server-socket.svelte.ts';

export type Unsent = v.InferOutput<typeof commandRequestSchema>;
export type Tab = Pick<Window, 'localStorage'>;
/** Told of a command that was refused, or that was done without its event having come. */
type OnAnswer = (unsent: Unsent, failure: Failure | undefined) => void;

const KEY = 'wuzi-unsent-1';
const RETRY_MS = 500;
const WORTH_RETRYING: readonly Failure['code'][] = ['no-answer', 'unavailable', 'too-fast'];

/**
 * The commands that the server has yet to confirm. They go one at a time, in order, until each is
 * done or refused. They are stored at once, so that the next page sends what this one could not.
 * Two tabs may then send the same command, which the server does once.
 */
export class Outbox {
  /** Whether the server's latest answer was that it cannot store anything. */
  isServerFailing: boolean = $state(false);
  #unsent = $state.raw<readonly Unsent[]>([]);
  #isSending = false;
  readonly #socket: ServerSocket;
  readonly #timers: Timers;
  readonly #tab: Tab;
  readonly #onAnswer: OnAnswer;

  constructor(socket: ServerSocket, timers: Timers, tab: Tab, onAnswer: OnAnswer) {
    [this.#socket, this.#timers, this.#tab, this.#onAnswer] = [socket, timers, tab, onAnswer];
    this.#unsent = this.#stored();
  }

  get unsent(): readonly Unsent[] {
    return this.#unsent;
  }

  add(room: string, deed: RoomCommand): void {
    this.#keep([...this.#unsent, { type: 'do', room, id: randomHex(6), deed }]);
    void this.flush();
  }

  remove(matches: (unsent: Unsent) => boolean): void {
    if (this.#unsent.some(matches)) this.#keep(this.#unsent.filter((each) => !matches(each)));
  }

  /** Call it whenever the connection is back. */
  async flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#socket.isConnected && this.#unsent.length > 0) {
      const [first] = this.#unsent;
      const failure = await this.#socket.send(first);
      this.isServerFailing = failure?.code === 'unavailable';
      if (failure && WORTH_RETRYING.includes(failure.code)) {
        if (failure.code !== 'no-answer') await sleep(this.#timers, RETRY_MS);
      } else if (this.#unsent.includes(first)) {
        this.remove((each) => each === first);
        this.#onAnswer(first, failure);
      }
    }
    this.#isSending = this.isServerFailing = false;
  }

  #stored(): Unsent[] {
    try {
      const stored: unknown = JSON.parse(this.#tab.localStorage.getItem(KEY) ?? '[]');
      return v.parse(v.array(commandRequestSchema), stored);
    } catch {
      // Without storage, no other page can have left anything.
      return [];
    }
  }

  #keep(unsent: readonly Unsent[]): void {
    const ofOtherTabs = this.#stored().filter(
      ({ id }) => !this.#unsent.some((own) => own.id === id),
    );
    this.#unsent = unsent;
    // A wish for a rematch lapses with its page.
    const lasting = unsent.filter(({ deed }) => deed.type !== 'rematch');
    try {
      this.#tab.localStorage.setItem(KEY, JSON.stringify([...ofOtherTabs, ...lasting]));
    } catch {
      // They are still sent, unless the page is reloaded first.
    }
  }
}
