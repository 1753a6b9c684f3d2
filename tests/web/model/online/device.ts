import type { Cancel, Timers } from '../../../../lib/clock/timers.ts';
import { withDefaults, type GameSettings } from '../../../../lib/game/settings.ts';
import { PROTOCOL_VERSION, type Terms } from '../../../../lib/online/protocol.ts';
import { seatIn } from '../../../../lib/online/room.ts';
import { addressOf, parseAddress, type Address } from '../../../../web/base/routes/routes.ts';
import type { PlayedGame } from '../../../../web/model/games/played-game.ts';
import { OnlineClient } from '../../../../web/model/online/client.svelte.ts';
import { LiveGame } from '../../../../web/model/online/live-game.svelte.ts';
import { OnlineSession } from '../../../../web/model/online/online-session.svelte.ts';
import { PROFILE } from '../../../../web/model/online/profile.ts';
import type { RemoteRoom } from '../../../../web/model/online/remote-room.svelte.ts';
import { randomHex } from '../../../../web/model/online/secret.ts';
import { FakeTransport, type FakeNetwork } from './fake-transport.ts';

function fakeStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
}

/** A page's timers, which end with it. Its clock is wrong, as a device's may be. */
class PageTimers implements Timers {
  isClosed = false;

  constructor(
    readonly timers: Timers,
    readonly errorMs: number,
  ) {}

  now() {
    return this.timers.now() + this.errorMs;
  }

  after(ms: number, callback: () => void) {
    return this.timers.after(ms, () => this.isClosed || callback());
  }

  every(ms: number, callback: () => void) {
    const cancel: Cancel = this.timers.every(ms, () => (this.isClosed ? cancel() : callback()));
    return cancel;
  }
}

/** What the tabs of one person's browser share. */
export class Device {
  readonly profile = { ...PROFILE.initial };
  readonly library = new Map<string, PlayedGame>();
  readonly localStorage = fakeStorage();
  clockErrorMs = 3600_000;

  constructor(
    readonly network: FakeNetwork,
    readonly name: string,
    readonly secret: string,
  ) {}
}

/** The app's real online client in one tab, used as the screens use it. */
export class Tab {
  client!: OnlineClient;
  liveGame!: LiveGame;
  transport!: FakeTransport;
  route = parseAddress(addressOf('online'));
  /** The room that is on screen. */
  remote: RemoteRoom | undefined;
  #timers!: PageTimers;
  #session: OnlineSession | undefined;
  #leave: (() => void)[] = [];

  constructor(readonly device: Device) {
    this.load();
  }

  /** The game that is on screen, with its clocks just redrawn. */
  get session() {
    const { remote, client } = this;
    if (!remote?.confirmed) return undefined;
    this.#session ??= new OnlineSession(
      remote,
      remote.confirmed,
      seatIn(remote.confirmed, client.you),
    );
    this.#session.now = client.socket.serverTime();
    return this.#session;
  }

  load() {
    const { network, name, secret, profile, library, localStorage, clockErrorMs } = this.device;
    const timers = (this.#timers = new PageTimers(network.timers, clockErrorMs));
    const store = {
      value: () => ({ fields: profile }),
      put: async (_: unknown, id: string, played: PlayedGame) => library.set(id, played),
    };
    this.liveGame = new LiveGame({ localStorage, addEventListener() {} } as never, timers);
    this.transport = new FakeTransport(network, { version: PROTOCOL_VERSION, secret, name });
    this.client = new OnlineClient(
      { store: store as never, timers, liveGame: this.liveGame, router: this },
      this.transport as never,
      { localStorage: localStorage as never },
    );
    this.#leave = [];
    if (profile.unfiled || profile.isHosting) this.client.connect();
    this.go(`#/${this.route.screen}/${this.route.argument}`);
  }

  close() {
    this.#timers.isClosed = true;
    this.transport.destroy();
  }

  reload() {
    this.close();
    this.load();
  }

  go(address: Address) {
    for (const leave of this.#leave.splice(0)) leave();
    [this.route, this.remote, this.#session] = [parseAddress(address), undefined, undefined];
    if (this.route.screen !== 'online') return;
    this.#leave.push(this.client.use());
    if (!this.route.argument) return void this.#leave.push(this.client.watchLobby());
    const { room, release } = this.client.follow(this.route.argument);
    this.remote = room;
    this.#leave.push(release);
  }

  /** The challenge that this person has open. */
  get challenge() {
    return this.client.challenges.find(({ host }) => host.id === this.client.you);
  }

  invite(settings: Partial<GameSettings> = {}, audience: Terms['audience'] = 'link') {
    const terms = { settings: withDefaults(settings), starter: 'host', audience } as const;
    return this.client.socket.send({ type: 'challenge', id: randomHex(6), terms });
  }

  accept() {
    return this.client.socket.send({ type: 'accept', room: this.remote!.id });
  }
}
