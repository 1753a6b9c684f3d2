import { EventEmitter } from 'node:events';
import type { Notice, Reply, Request } from '../../../../lib/online/protocol.ts';

/** Stands in for a socket.io socket. Like one, it holds its requests until it is connected. */
export class FakeTransport extends EventEmitter {
  active = false;
  #isUp = false;
  readonly #held: (() => void)[] = [];
  readonly #answer: (request: Request) => Reply | Promise<Reply>;

  constructor(answer: (request: Request) => Reply | Promise<Reply>) {
    super();
    this.#answer = answer;
  }

  connect() {
    this.active = true;
  }

  disconnect() {
    this.active = false;
    this.drop('io client disconnect');
  }

  async emitWithAck(_: 'request', request: Request) {
    if (!this.#isUp) await new Promise<void>((resolve) => this.#held.push(resolve));
    return this.#answer(request);
  }

  /** The server takes the connection. */
  accept() {
    this.#isUp = true;
    this.emit('connect');
    for (const send of this.#held.splice(0)) send();
  }

  drop(reason = 'transport close') {
    this.#isUp = false;
    this.emit('disconnect', reason);
  }

  tell(notice: Notice) {
    if (this.#isUp) this.emit('notice', notice);
  }
}
