import { BLACK, WHITE } from '../board/grid';
import { ENDS_AT_ENEMY } from '../board/line-class';
import { armOf, hasNoStones, pairIndex, SHAPES, SHORT_SIDES } from '../board/line-key';
import { scramble } from '../board/position';
import {
  CHANNELS,
  CLASS_PAIRS,
  HIDDEN,
  VALUE_HIDDEN,
  VIEW_CHANNELS,
} from '../evaluation/network-layout';
import { ROLES } from '../evaluation/units';
import { LocalArray } from '../memory';
import { adamStep } from './adam';
import { floatAt, setFloat } from './floats';
import { MODEL } from './regions';

/**
 * The network's parameters in training. Each weight of the engine is a sum of parts, some of them
 * shared, so that a rare shape or one rule learns from the data of the others. A shape's row is
 * its own part, a part for the viewer's stones alone and one for the enemy's alone. Class rows and
 * heads have a part for every role and a part for their own.
 */
export const VIEW_BYTES = 4 * VIEW_CHANNELS;
const ARM_PAIRS = (31 * 32) / 2;

/** A layer is its biases, then a run of weights for each input. */
export const HIDDEN_FLOATS = 0;
export const VALUE_FLOATS = HIDDEN_FLOATS + 4 * HIDDEN * (1 + CHANNELS);
export const POLICY_FLOATS = VALUE_FLOATS + 4 * VALUE_HIDDEN * (1 + HIDDEN);
/** The output's weights, then its bias. */
export const OUTPUT_FLOATS = POLICY_FLOATS + 4 * CHANNELS * (1 + HIDDEN);
export const HEAD_LENGTH = OUTPUT_FLOATS / 4 + VALUE_HIDDEN + 4;

const SHAPE_PARTS = MODEL;
const ARM_PARTS = SHAPE_PARTS + SHAPES * VIEW_BYTES;
const COMMON_CLASS_PARTS = ARM_PARTS + 2 * ARM_PAIRS * VIEW_BYTES;
export const COMMON_HEAD = COMMON_CLASS_PARTS + CLASS_PAIRS * VIEW_BYTES;
const ROLE_CLASS_PARTS = COMMON_HEAD + 4 * HEAD_LENGTH;
const ROLE_HEADS = ROLE_CLASS_PARTS + ROLES * CLASS_PAIRS * VIEW_BYTES;
const END = ROLE_HEADS + ROLES * 4 * HEAD_LENGTH;

const armPairs = changetype<LocalArray<u16>>(memory.data(2 * 2 * SHAPES));
const bareShapes = changetype<LocalArray<u8>>(memory.data(SHAPES));

export function shapePart(shape: i32): usize {
  return SHAPE_PARTS + shape * VIEW_BYTES;
}

/** In a shape, the viewer is Black. */
export function armPart(shape: i32, colour: i32): usize {
  return ARM_PARTS + (colour * ARM_PAIRS + armPairs[colour * SHAPES + shape]) * VIEW_BYTES;
}

export function isBareShape(shape: i32): bool {
  return bareShapes[shape] != 0;
}

export function commonClassPart(classRow: i32): usize {
  return COMMON_CLASS_PARTS + (classRow % CLASS_PAIRS) * VIEW_BYTES;
}

export function roleClassPart(classRow: i32): usize {
  return ROLE_CLASS_PARTS + classRow * VIEW_BYTES;
}

export function roleHead(role: i32): usize {
  return ROLE_HEADS + role * 4 * HEAD_LENGTH;
}

export function networkModelBytes(): usize {
  return END - MODEL;
}

function armNumber(side: i32, colour: i32): i32 {
  return (armOf(side, colour) & ~ENDS_AT_ENEMY) - 1;
}

function describeShapes(): void {
  for (let left = 0; left < SHORT_SIDES; left++) {
    for (let right = 0; right <= left; right++) {
      const shape = pairIndex(left, right);
      bareShapes[shape] = i32(hasNoStones(left) && hasNoStones(right));
      for (let colour = BLACK; colour <= WHITE; colour++) {
        const arms = pairIndex(armNumber(left, colour), armNumber(right, colour));
        armPairs[colour * SHAPES + shape] = arms;
      }
    }
  }
}

function randomise(from: usize, length: i32, spread: f32, seed: i32): void {
  for (let index = 0; index < length; index++) {
    const random = scramble(scramble(seed) + <i32>from + index);
    setFloat(from, index, (spread * <f32>random) / <f32>i32.MAX_VALUE);
  }
}

export function startNetwork(seed: i32): void {
  describeShapes();
  randomise(COMMON_CLASS_PARTS, CLASS_PAIRS * VIEW_CHANNELS, 0.15, seed);
  randomise(COMMON_HEAD + HIDDEN_FLOATS, (VALUE_FLOATS - HIDDEN_FLOATS) / 4, 0.15, seed);
  randomise(COMMON_HEAD + VALUE_FLOATS, (POLICY_FLOATS - VALUE_FLOATS) / 4, 0.25, seed);
  randomise(COMMON_HEAD + POLICY_FLOATS, (OUTPUT_FLOATS - POLICY_FLOATS) / 4, 0.1, seed);
  randomise(COMMON_HEAD + OUTPUT_FLOATS, VALUE_HIDDEN, 0.3, seed);
}

/** The engine relies on this to suit every board size: see `buildView`. */
function keepBareShapesSilent(): void {
  for (let shape = 0; shape < SHAPES; shape++) {
    if (!isBareShape(shape)) continue;
    for (let channel = 0; channel < VIEW_CHANNELS; channel++) {
      setFloat(shapePart(shape), channel, min<f32>(0, floatAt(shapePart(shape), channel)));
    }
  }
}

/** Private parts decay faster, so that what can be shared is. */
export function stepNetwork(rate: f32, samples: i32): void {
  adamStep(SHAPE_PARTS, ARM_PARTS, rate, 0.15, samples);
  adamStep(ARM_PARTS, ROLE_CLASS_PARTS, rate, 0.01, samples);
  adamStep(ROLE_CLASS_PARTS, END, rate / 2, 0.2, samples);
  keepBareShapesSilent();
}
