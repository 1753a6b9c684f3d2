import { fnv1a } from '../base/hash.ts';
import type { Core } from './core.ts';
import { EngineError } from './error.ts';

/** The kinds of evaluation, in the order of `Design` in the core. */
export const DESIGNS = ['linear', 'network'] as const;
export type Design = (typeof DESIGNS)[number];

export interface Weights {
  readonly design: Design;
  /** Laid out as the core reads them. */
  readonly body: Uint8Array;
}

/** "WUZI", a 16-bit version, a 16-bit design, then the body's length and checksum. Little-endian. */
const HEADER_BYTES = 16;
const MAGIC = 0x495a5557;
const VERSION = 1;

function refuse(fault: string): never {
  throw new EngineError('bad-weights', `The weight file ${fault}.`);
}

export function encodeWeights({ design, body }: Weights): Uint8Array {
  const file = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(file.buffer);
  header.setUint32(0, MAGIC, true);
  header.setUint16(4, VERSION, true);
  header.setUint16(6, DESIGNS.indexOf(design), true);
  header.setUint32(8, body.length, true);
  header.setUint32(12, fnv1a(body), true);
  file.set(body, HEADER_BYTES);
  return file;
}

export function decodeWeights(file: Uint8Array): Weights {
  if (file.length < HEADER_BYTES) refuse(`is truncated: it has only ${file.length} bytes`);
  const header = new DataView(file.buffer, file.byteOffset, HEADER_BYTES);
  if (header.getUint32(0, true) !== MAGIC) refuse('is not a Wuzi weight file');
  const version = header.getUint16(4, true);
  if (version !== VERSION) refuse(`has version ${version}, and this engine reads ${VERSION}`);
  const design = DESIGNS[header.getUint16(6, true)] ?? refuse('is for an unknown evaluation');

  const body = file.subarray(HEADER_BYTES);
  const expected = HEADER_BYTES + header.getUint32(8, true);
  if (file.length !== expected) {
    const fault = file.length < expected ? 'truncated' : 'too long';
    refuse(`is ${fault}: it has ${file.length} bytes of ${expected}`);
  }
  if (fnv1a(body) !== header.getUint32(12, true)) refuse('is damaged: its checksum is wrong');
  return { design, body };
}

export function installWeights({ exports, memory }: Core, { design, body }: Weights): void {
  exports.selectDesign(DESIGNS.indexOf(design));
  const needed = exports.weightBytes();
  if (body.length !== needed) {
    refuse(`does not match this engine: its ${design} has ${body.length} bytes, not ${needed}`);
  }
  new Uint8Array(memory.buffer).set(body, exports.weightsAddress());
}
