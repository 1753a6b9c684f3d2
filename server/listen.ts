import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Address {
  /** 0 takes a free port. */
  readonly port: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
}

export interface RunningServer {
  readonly url: string;
  /** Where other devices can reach it. There are none on the loopback address. */
  readonly sharedUrls: readonly string[];
  close(): Promise<void>;
}

const LAST_PORT = 65535;
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use; choose another with --port, or --port 0 for any.`;
    case 'EACCES':
      return `This user may not listen on port ${port}; choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `The host "${host}" is not an address of this machine.`;
    default:
      return `Could not listen on ${host} port ${port}: ${error.message}.`;
  }
}

function urlOf({ address, port }: AddressInfo): string {
  if (EVERY_INTERFACE.includes(address)) return `http://localhost:${port}/`;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

function sharedUrlsOf(bound: AddressInfo): string[] {
  if (!EVERY_INTERFACE.includes(bound.address))
    return isLoopback(bound.address) ? [] : [urlOf(bound)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf({ ...bound, address }));
}

/** Rejects with one sentence that names the cause. */
export async function listen(server: Server, address: Address): Promise<RunningServer> {
  const { port } = address;
  // Node reads an empty host as every interface, which nobody should get by accident.
  const host = address.host || '127.0.0.1';
  if (!Number.isInteger(port) || port < 0 || port > LAST_PORT) {
    throw new Error(`The port must be a whole number from 0 to ${LAST_PORT}, not ${port}.`);
  }
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, port, host), { cause });
  }
  return {
    url: urlOf(server.address() as AddressInfo),
    sharedUrls: sharedUrlsOf(server.address() as AddressInfo),
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
