import { LINE_CLASSES, setLineWorths } from './line-worths.ts';
import type { SetWeight } from './tensors.ts';

/** Converts the two kinds of weight file of version 1. It had no roles for caro. */
const OLD_ROLES = 4;
const OLD_ROLE_OF = [0, 1, 2, 3, 0, 1];

const CHANNELS = 16;
const SHAPES = 7381;
const CLASS_PAIRS = LINE_CLASSES ** 2;
const HEADS_AT = 2 * CHANNELS * (SHAPES + OLD_ROLES * CLASS_PAIRS);
const HEAD_BYTES = 5504;
const ROW_SCALE = 128;

/** A layer has an i32 bias for each output, then i16 weights by input pair, output and input. */
const LAYERS = [
  { tensor: 'hiddenLayer', at: 0, inputs: 32, outputs: 32, scale: 1024, inputScale: 1024 },
  { tensor: 'valueLayer', at: 2176, inputs: 32, outputs: 16, scale: 1024, inputScale: 256 },
  { tensor: 'policyLayer', at: 3264, inputs: 32, outputs: 32, scale: 1477.3, inputScale: 256 },
  { tensor: 'outputLayer', at: 5440, inputs: 16, outputs: 1, scale: 1024, inputScale: 256 },
] as const;

/** Version 1 has all the mover's channels and then the enemy's, where they now alternate. */
function featureOf(old: number): number {
  return 2 * (old % CHANNELS) + Math.floor(old / CHANNELS);
}

function convertLayer(body: DataView, set: SetWeight, layer: (typeof LAYERS)[number]): void {
  const { tensor, inputs, outputs, scale, inputScale } = layer;
  const starts = OLD_ROLE_OF.map((role) => HEADS_AT + role * HEAD_BYTES + layer.at);
  for (let output = 0; output < outputs; output++) {
    const column = tensor === 'policyLayer' ? featureOf(output) : output;
    const biases = starts.map((at) => body.getInt32(at + 4 * output, true) / scale / inputScale);
    set(tensor, 0, column, biases);
    for (let input = 0; input < inputs; input++) {
      const offset = 4 * (outputs * (1 + (input >> 1)) + output) + 2 * (input & 1);
      const weights = starts.map((at) => body.getInt16(at + offset, true) / scale);
      set(tensor, 1 + (tensor === 'hiddenLayer' ? featureOf(input) : input), column, weights);
    }
  }
}

/** Today's network contains this one, which has only plain channels and no parts for diagonals. */
function convertNetwork(body: DataView, set: SetWeight): void {
  for (let channel = 0; channel < CHANNELS; channel++) {
    const inRow = (row: number): number =>
      body.getInt16(2 * (row * CHANNELS + channel), true) / ROW_SCALE;
    for (let shape = 0; shape < SHAPES; shape++) set('shapes', shape, channel, inRow(shape));
    for (let pair = 0; pair < CLASS_PAIRS; pair++) {
      const values = OLD_ROLE_OF.map((role) => inRow(SHAPES + role * CLASS_PAIRS + pair));
      set('classes', pair, channel, values);
    }
  }
  for (const layer of LAYERS) convertLayer(body, set, layer);
}

const TERM_SCALES = [3200, 3200, 46.17, 46.17];
const COMBINATIONS = 2380;
const OPEN_ONE = 3;
const USUAL_CELLS = 90;

/** Four line classes in any order are numbered by the combinatorial number system. */
function combinationOf(lines: readonly number[]): number {
  const choose = (from: number, count: number): number =>
    count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
  const rest = lines.map((line) => LINE_CLASSES - 1 - line).sort((a, b) => a - b);
  const after = rest.reduce((sum, line, index) => sum + choose(line + index, index + 1), 0);
  return COMBINATIONS - 1 - after;
}

/**
 * The linear evaluation had a weight for the four classes of each cell near the stones. A line gets
 * what it adds to a cell that is otherwise plain, and the plain cells together become a bias.
 */
function convertLinear(body: DataView, set: SetWeight): void {
  const termsWith = (role: number, line: number): number[] =>
    TERM_SCALES.map((scale, term) => {
      const first = (OLD_ROLE_OF[role] * TERM_SCALES.length + term) * COMBINATIONS;
      const combination = combinationOf([line, OPEN_ONE, OPEN_ONE, OPEN_ONE]);
      return body.getInt16(2 * (first + combination), true) / scale;
    });
  const plain = OLD_ROLE_OF.map((_, role) => termsWith(role, OPEN_ONE));
  setLineWorths(set, (role, line) => {
    const [own, enemy, attack, defence] = termsWith(role, line).map(
      (worth, term) => worth - plain[role][term],
    );
    return { own, enemy, attack, defence };
  });
  set(
    'outputLayer',
    0,
    0,
    plain.map(([own, enemy]) => USUAL_CELLS * (own + enemy)),
  );
}

/** The hope and the fear of an ordinary position. */
const USUAL_DOUBT = [
  { output: 1, logits: 1.25 },
  { output: 2, logits: 0.375 },
];

/** Version 1 has no hope or fear, and with none the search would take every position for calm. */
export function setUsualDoubt(set: SetWeight): void {
  for (const { output, logits } of USUAL_DOUBT) set('outputLayer', 0, output, logits);
}

/** By the number in the header. */
export const FIRST_DESIGNS = [
  { bytes: 2 * OLD_ROLES * TERM_SCALES.length * COMBINATIONS, convert: convertLinear },
  { bytes: HEADS_AT + OLD_ROLES * HEAD_BYTES, convert: convertNetwork },
];
