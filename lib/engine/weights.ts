import { fnv1a } from '../base/hash.ts';
import type { WeightExports } from './core.ts';
import { EngineError } from './error.ts';
import { FIRST_DESIGNS, setUsualDoubt } from './first-weights.ts';
import { weightSetter } from './tensors.ts';

/** A core or the trainer. */
interface WeightHolder {
  readonly exports: WeightExports;
  readonly memory: { readonly buffer: ArrayBufferLike };
}

/** docs/training.md describes the format. */
const HEADER_BYTES = 16;
const MAGIC = 0x495a5557;
const VERSION = 2;
const DIMENSIONS = 5;

function refuse(fault: string): never {
  throw new EngineError('bad-weights', `The weight file ${fault}.`);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function weightsIn({ exports, memory }: WeightHolder): Uint8Array {
  return new Uint8Array(memory.buffer, exports.weightsAddress(), 2 * exports.weightsLength());
}

function eachDimension(read: (index: number) => number): number[] {
  return Array.from({ length: DIMENSIONS }, (_, index) => read(index));
}

export function encodeWeights(holder: WeightHolder): Uint8Array {
  const weights = weightsIn(holder);
  const file = new Uint8Array(HEADER_BYTES + 2 * DIMENSIONS + weights.length);
  const view = viewOf(file);
  for (const [index, value] of eachDimension(holder.exports.dimension).entries()) {
    view.setUint16(HEADER_BYTES + 2 * index, value, true);
  }
  file.set(weights, HEADER_BYTES + 2 * DIMENSIONS);
  view.setUint32(0, MAGIC, true);
  view.setUint16(4, VERSION, true);
  view.setUint32(8, file.length - HEADER_BYTES, true);
  view.setUint32(12, fnv1a(file.subarray(HEADER_BYTES)), true);
  return file;
}

function checkedBody(file: Uint8Array): Uint8Array {
  if (file.length < HEADER_BYTES) refuse(`is truncated: it has only ${file.length} bytes`);
  const header = viewOf(file);
  if (header.getUint32(0, true) !== MAGIC) refuse('is not a Wuzi weight file');
  const version = header.getUint16(4, true);
  if (version < 1 || version > VERSION) {
    refuse(`has version ${version}, and this engine reads 1 to ${VERSION}`);
  }
  const expected = HEADER_BYTES + header.getUint32(8, true);
  if (file.length !== expected) {
    const fault = file.length < expected ? 'truncated' : 'too long';
    refuse(`is ${fault}: it has ${file.length} bytes of ${expected}`);
  }
  const body = file.subarray(HEADER_BYTES);
  if (fnv1a(body) !== header.getUint32(12, true)) refuse('is damaged: its checksum is wrong');
  return body;
}

function checkLength(body: Uint8Array, needed: number): void {
  if (body.length !== needed) {
    refuse(`does not match this engine: its weights have ${body.length} bytes, not ${needed}`);
  }
}

/** A file of version 1 sets only the weights that it has, and leaves the others as they are. */
export function installWeights(holder: WeightHolder, file: Uint8Array): void {
  const body = checkedBody(file);
  if (viewOf(file).getUint16(4, true) === 1) {
    const design = FIRST_DESIGNS[viewOf(file).getUint16(6, true)];
    if (!design) refuse('is for an unknown evaluation');
    checkLength(body, design.bytes);
    const set = weightSetter(holder.exports);
    design.convert(viewOf(body), set);
    setUsualDoubt(set);
    return;
  }
  if (body.length >= 2 * DIMENSIONS) {
    const theirs = eachDimension((index) => viewOf(body).getUint16(2 * index, true)).join('/');
    const ours = eachDimension(holder.exports.dimension).join('/');
    if (theirs !== ours) refuse(`is for a network of ${theirs}, and this engine's is ${ours}`);
  }
  checkLength(body, 2 * DIMENSIONS + weightsIn(holder).length);
  weightsIn(holder).set(body.subarray(2 * DIMENSIONS));
}
