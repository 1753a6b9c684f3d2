import { io } from 'socket.io-client';
import * as v from 'valibot';
import { PROTOCOL_VERSION } from '../../../lib/online/protocol.ts';
import { OnlineClient } from '../../model/online/client.svelte.ts';
import { PROFILE } from '../../model/online/profile.ts';
import { loadSecret } from '../../model/online/secret.ts';
import { perPage } from '../../model/services.ts';

/** Whether a Wuzi server is behind this page, and not only a host of files. */
export async function findServer(): Promise<'found' | 'static' | 'unreachable'> {
  try {
    const response = await fetch('./health', {
      cache: 'no-store',
      signal: AbortSignal.timeout(5000),
    });
    const health: unknown = await response.json().catch(() => undefined);
    if (v.is(v.object({ protocol: v.number() }), health)) return 'found';
    return response.status >= 500 ? 'unreachable' : 'static';
  } catch {
    return 'unreachable';
  }
}

/** The online client, over a socket to the server behind this page. */
export const useOnlineClient = perPage((services) => {
  const secret = loadSecret();
  const profile = services.store.value(PROFILE);
  const transport = io({
    path: new URL('socket.io/', location.href).pathname,
    transports: ['websocket'],
    autoConnect: false,
    auth: (send) => send({ version: PROTOCOL_VERSION, secret, name: profile.current.name }),
    // The player's clock runs while this waits.
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    timeout: 5000,
  });
  return new OnlineClient(services, transport, window);
});
