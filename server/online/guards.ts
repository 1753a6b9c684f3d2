import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { handshakeSchema, PROTOCOL_VERSION, requestSchema } from '../../lib/online/protocol.ts';
import type { Person, Request } from '../../lib/online/protocol.ts';
import { deny } from './denied.ts';

export interface Identity {
  readonly person: Person;
  /** Known to the server alone. Mixed with a request's id, it gives a room id that nobody can guess. */
  readonly salt: string;
}

export const digest = (text: string, encoding: 'hex' | 'base64url'): string =>
  createHash('sha256').update(text).digest(encoding);

/** The secret goes no further than this: the server keeps and shows only hashes of it. */
export function identify(handshake: Record<string, unknown>): Identity {
  if (handshake.version !== PROTOCOL_VERSION) deny('outdated');
  const parsed = v.safeParse(handshakeSchema, handshake);
  if (!parsed.success) deny('malformed');
  const { secret, name } = parsed.output;
  return {
    person: { id: digest(secret, 'base64url').slice(0, 22), name },
    salt: digest(`salt ${secret}`, 'base64url'),
  };
}

/** Data that is nested too deeply to be written out is too large as well. */
function bytesOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    return Infinity;
  }
}

export function readRequest(message: unknown, maxBytes: number): Request {
  if (bytesOf(message) > maxBytes) deny('too-large');
  const parsed = v.safeParse(requestSchema, message, { abortEarly: true });
  return parsed.success ? parsed.output : deny('malformed');
}
