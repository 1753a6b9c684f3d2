import { createHash } from 'node:crypto';
import type { Limits } from '../../../lib/online/limits.ts';
import { PROTOCOL_VERSION } from '../../../lib/online/protocol.ts';
import type { Notice, NoticeOf, Reply, Request } from '../../../lib/online/protocol.ts';
import { Requester, startGame } from '../../../scripts/online/visitor.ts';
import type { Channel, Store } from '../../../server/store/store.ts';
import { FakeTimers } from '../../lib/clock/fake-timers.ts';
import { FakeServer, type FakeLink } from './fake-server.ts';
import { MemoryStore } from './memory-store.ts';

/** A client that keeps all it hears. While it waits for a reply, the fake clock moves on. */
export class FakePage extends Requester {
  readonly notices: Notice[] = [];
  readonly link: FakeLink;
  isDropped = false;

  constructor(
    readonly timers: FakeTimers,
    server: FakeServer,
    name: string,
    readonly secret: string,
  ) {
    super();
    this.link = server.connect(
      { version: PROTOCOL_VERSION, secret, name },
      { hear: (notice) => this.notices.push(notice), onDropped: () => (this.isDropped = true) },
    );
  }

  get id() {
    return this.last('welcome')!.you;
  }

  last<Type extends Notice['type']>(type: Type) {
    return this.notices.findLast((notice): notice is NoticeOf<Type> => notice.type === type);
  }

  async ask(request: Request) {
    const reply = await this.timers.until(
      new Promise<Reply>((resolve) => this.link.request(request, resolve)),
    );
    if (reply.ok) this.notices.push(...reply.notices);
    return reply;
  }
}

/** A clock, a store, and the servers and pages that use them. */
export class World<Kept extends Store = MemoryStore> {
  /** The one that was started last. */
  server!: FakeServer;
  #drawn = 0;

  constructor(
    readonly store: Kept,
    readonly timers = new FakeTimers(),
  ) {}

  readonly randomHex = (bytes: number) =>
    createHash('sha256')
      .update(String(this.#drawn++))
      .digest('hex')
      .slice(0, 2 * bytes);

  async start(limits?: Partial<Limits>, channel?: Channel) {
    const { store, timers, randomHex } = this;
    this.server = new FakeServer({ store, timers, randomHex, limits, channel });
    await timers.until(this.server.service.open());
    return this.server;
  }

  visit(name: string, secret = this.randomHex(24), server = this.server) {
    return new FakePage(this.timers, server, name, secret);
  }

  async seated(settings?: Parameters<typeof startGame>[2]) {
    const [host, guest] = [this.visit('Host'), this.visit('Guest')];
    return { host, guest, room: await startGame(host, guest, settings) };
  }

  /** Long enough for every server to have had a round, and to have heard of the others'. */
  settle() {
    return this.timers.advance(1000);
  }
}

export async function worldWith(limits?: Partial<Limits>) {
  const world = new World(new MemoryStore());
  await world.start(limits);
  return world;
}
