import type { Socket } from 'socket.io';
import type { Limits } from '../lib/online/limits.ts';

/** About what a waiting packet takes in memory besides its text. */
const PACKET_BYTES = 200;
/** When too much waits in all, a client may still have this share of its own limit. */
const CROWDED_SHARE = 1 / 32;

/** Returns a guard for each new transport. It cuts off a client that does not read what it is sent. */
export function limitUnsent(limits: Limits): (transport: Socket['conn']) => void {
  let total = 0;
  return (transport) => {
    const tcp = transport.request.socket;
    let [queued, counted] = [0, 0];
    const check = (): void => {
      const unsent = tcp.destroyed ? 0 : queued + tcp.writableLength;
      total += unsent - counted;
      counted = unsent;
      const share = total > limits.unsentBytesInAll ? CROWDED_SHARE : 1;
      // A polite close would wait behind the very bytes that are not being read.
      if (unsent > share * limits.unsentBytes) tcp.destroy();
    };
    transport.on('packetCreate', ({ data = '' }) => {
      if (transport.transport.writable) return;
      queued += PACKET_BYTES + Buffer.byteLength(data);
      check();
    });
    transport.on('drain', () => {
      queued = 0;
      check();
    });
    // The WebSocket library answers a client's pings itself, and those answers can pile up too.
    tcp.on('data', check).on('close', check);
  };
}
