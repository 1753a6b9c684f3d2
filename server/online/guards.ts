import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { handshakeSchema, PROTOCOL_VERSION, requestSchema } from '../../lib/online/protocol.ts';
import type { Person, Request } from '../../lib/online/protocol.ts';
import { deny } from './denied.ts';

/** The secret goes no further than this: the server keeps and shows only its hash. */
export function identify(handshake: Record<string, unknown>): Person {
  if (handshake.version !== PROTOCOL_VERSION) deny('outdated');
  const parsed = v.safeParse(handshakeSchema, handshake);
  if (!parsed.success) deny('malformed');
  const { secret, name } = parsed.output;
  return { id: createHash('sha256').update(secret).digest('base64url').slice(0, 22), name };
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
