import { randomBytes } from 'node:crypto';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import type { Action } from '../../lib/game/action.ts';
import { withDefaults, type GameSettings } from '../../lib/game/settings.ts';
import { PROTOCOL_VERSION } from '../../lib/online/protocol.ts';
import type {
  RoomCommand,
  Notice,
  NoticeOf,
  Reply,
  Request,
  Terms,
} from '../../lib/online/protocol.ts';

/** The common requests, over any kind of connection. */
export abstract class Requester {
  abstract ask(request: Request): Promise<Reply>;

  /** Like `ask`, but a refusal rejects. */
  async get(request: Request): Promise<Notice[]> {
    const reply = await this.ask(request);
    if (!reply.ok)
      throw new Error(
        reply.denial.code === 'rules' ? reply.denial.refusal.code : reply.denial.code,
      );
    return reply.notices;
  }

  async do(
    room: string,
    command: RoomCommand,
    id: string = randomBytes(6).toString('hex'),
  ): Promise<void> {
    await this.get({ type: 'do', room, id, deed: command });
  }

  act(room: string, action: Action, turn: number, id?: string): Promise<void> {
    return this.do(room, { type: 'act', action, turn }, id);
  }

  async challenge(
    settings: Partial<GameSettings> = {},
    audience: Terms['audience'] = 'link',
  ): Promise<string> {
    const [notice] = await this.get({
      type: 'challenge',
      terms: { settings: withDefaults(settings), starter: 'host', audience },
    });
    return (notice as NoticeOf<'challenge'>).challenge.id;
  }
}

/** A client without a page, for the benchmark and the tests. */
export class Visitor extends Requester {
  readonly socket: Socket;
  readonly secret: string;
  id: string = '';

  constructor(
    url: string,
    name: string,
    secret: string = randomBytes(24).toString('hex'),
    options: Partial<ManagerOptions & SocketOptions> = {},
  ) {
    super();
    this.secret = secret;
    const auth = { version: PROTOCOL_VERSION, secret, name };
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth,
      ...options,
    });
  }

  /** Rejects with the server's reason for refusing. */
  async welcomed(): Promise<this> {
    const refusal = new Promise<never>((_, reject) => this.socket.once('connect_error', reject));
    this.id = (await Promise.race([this.next('welcome'), refusal])).you;
    return this;
  }

  next<Type extends Notice['type']>(
    type: Type,
    matches: (notice: NoticeOf<Type>) => boolean = () => true,
  ): Promise<NoticeOf<Type>> {
    return new Promise((resolve) => {
      const listener = (notice: NoticeOf<Type>): void => {
        if (notice.type !== type || !matches(notice)) return;
        this.socket.off('notice', listener);
        resolve(notice);
      };
      this.socket.on('notice', listener);
    });
  }

  ask(request: Request): Promise<Reply> {
    return this.socket.emitWithAck('request', request);
  }
}

/** The host starts, and both watch. */
export async function startGame(
  host: Requester,
  guest: Requester,
  settings?: Partial<GameSettings>,
): Promise<string> {
  const room = await host.challenge(settings);
  await guest.get({ type: 'accept', room });
  for (const player of [host, guest]) await player.get({ type: 'watch', room, from: 0 });
  return room;
}

/** Matches the notice that brings the action of this turn. */
export function hasMove(turn: number): (notice: NoticeOf<'events'>) => boolean {
  return ({ events }) =>
    events.some(
      (event) => event.type === 'deed' && event.deed.type === 'act' && event.deed.turn === turn,
    );
}
