import { DIRECTIONS, GRID, MAX_POINTS, xOf, yOf } from '../board/grid';
import { keyAt } from '../board/lines';
import { CHANNELS, FEATURES, FILTERED_CHANNELS, PLAIN_CHANNELS } from '../evaluation/design';
import { LocalArray } from '../memory';
import { batchRow, FILTER, TO_FILTER_GRADIENT, TO_ROW_GRADIENT } from './batch';
import {
  addVector,
  floatAt,
  keepPositive,
  LINE_BYTES,
  plusProduct,
  storeLine,
  whereActive,
} from './floats';
import { MOVE_GRADIENTS } from './loss';
import { listPlaces, nearCount, nearPoints, seeingCells, seeingCount } from './places';

/**
 * The network's first two stages, forwards and backwards: from the rows to each point's features
 * and their sums. Between positions, every point is zero.
 */
const CELL_BYTES = 8 * CHANNELS;
const PLAIN_BYTES = 8 * PLAIN_CHANNELS;
const FILTERED_BYTES = 8 * FILTERED_CHANNELS;

/** A point has its features, then the gradient of the filtered ones. */
const TO_FILTERED_GRADIENT = 4 * FEATURES;
const RIGHT = TO_FILTERED_GRADIENT + FILTERED_BYTES;
const ROW_POINTS = 27;
const UP = ROW_POINTS * RIGHT;
const POINTS = memory.data(UP * GRID, 64);

/** For each cell that sees a stone, the gradient that the filter hands back to its channels. */
const FROM_FILTER = memory.data(FILTERED_BYTES * MAX_POINTS, 64);

const rowsOfCells = changetype<LocalArray<u32>>(memory.data(4 * DIRECTIONS * MAX_POINTS));

export function featuresOf(cell: i32): usize {
  return POINTS + yOf(cell) * UP + xOf(cell) * RIGHT;
}

function rowOf(place: i32, direction: i32): usize {
  return rowsOfCells[DIRECTIONS * place + direction];
}

/** `square` is the lowest, leftmost of nine points. */
function sumOfSides(square: usize): v128 {
  const across = f32x4.add(v128.load(square, UP), v128.load(square, UP + 2 * RIGHT));
  return f32x4.add(across, f32x4.add(v128.load(square, RIGHT), v128.load(square, 2 * UP + RIGHT)));
}

function sumOfCorners(square: usize): v128 {
  const below = f32x4.add(v128.load(square), v128.load(square, 2 * RIGHT));
  return f32x4.add(
    below,
    f32x4.add(v128.load(square, 2 * UP), v128.load(square, 2 * (UP + RIGHT))),
  );
}

function plusFiltered(sum: v128, centre: v128, sides: v128, corners: v128, at: i32): v128 {
  sum = plusProduct(sum, centre, FILTER + at);
  sum = plusProduct(sum, sides, FILTER + FILTERED_BYTES + at);
  return plusProduct(sum, corners, FILTER + 2 * FILTERED_BYTES + at);
}

function activate(features: usize, row0: usize, row1: usize, row2: usize, row3: usize): v128 {
  const straight = f32x4.add(v128.load(row0), v128.load(row1));
  const activation = keepPositive(f32x4.add(straight, f32x4.add(v128.load(row2), v128.load(row3))));
  v128.store(features, activation);
  return activation;
}

function plusPooled(sum: v128, activation: v128, at: i32): v128 {
  return f32x4.add(sum, at < PLAIN_BYTES ? activation : f32x4.mul(activation, activation));
}

/** A pass takes a cache line of every cell, so that its four sums stay in registers. */
function activateCells(sums: usize, at: i32): void {
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  for (let place = 0, count = seeingCount; place < count; place++) {
    const to = featuresOf(seeingCells[place]) + at;
    const row0 = rowOf(place, 0) + at;
    const row1 = rowOf(place, 1) + at;
    const row2 = rowOf(place, 2) + at;
    const row3 = rowOf(place, 3) + at;
    sum0 = plusPooled(sum0, activate(to, row0, row1, row2, row3), at);
    sum1 = plusPooled(sum1, activate(to + 16, row0 + 16, row1 + 16, row2 + 16, row3 + 16), at);
    sum2 = plusPooled(sum2, activate(to + 32, row0 + 32, row1 + 32, row2 + 32, row3 + 32), at);
    sum3 = plusPooled(sum3, activate(to + 48, row0 + 48, row1 + 48, row2 + 48, row3 + 48), at);
  }
  storeLine(sums + at, sum0, sum1, sum2, sum3);
}

function filterPoints(sums: usize, at: i32): void {
  const bias = v128.load(FILTER + 3 * FILTERED_BYTES + at);
  let sum = f32x4.splat(0);
  for (let place = 0, count = nearCount; place < count; place++) {
    const square = featuresOf(nearPoints[place]) + at - UP - RIGHT;
    const centre = v128.load(square, UP + RIGHT);
    const total = plusFiltered(bias, centre, sumOfSides(square), sumOfCorners(square), at);
    const activation = keepPositive(total);
    v128.store(square, activation, UP + RIGHT + CELL_BYTES);
    sum = f32x4.add(sum, f32x4.mul(activation, activation));
  }
  v128.store(sums + CELL_BYTES + at, sum);
}

export function sumFeatures(sums: usize): void {
  listPlaces();
  for (let index = 0; index < DIRECTIONS * seeingCount; index++) {
    const direction = index & 3;
    rowsOfCells[index] = <i32>batchRow(keyAt(seeingCells[index >> 2], direction), direction);
  }
  for (let at = 0; at < CELL_BYTES; at += LINE_BYTES) activateCells(sums, at);
  for (let at = 0; at < FILTERED_BYTES; at += 16) filterPoints(sums, at);
}

function moveGradientAt(cell: i32): v128 {
  return f32x4.splat(floatAt(MOVE_GRADIENTS, cell));
}

function propagateToPoints(sumsGradient: usize, policyVector: usize, at: i32): void {
  const twiceOfSum = f32x4.mul(v128.load(sumsGradient + at), f32x4.splat(2));
  let ofBias = f32x4.splat(0);
  for (let place = 0, count = nearCount; place < count; place++) {
    const feature = featuresOf(nearPoints[place]) + at;
    const fromSum = f32x4.mul(twiceOfSum, v128.load(feature));
    const total = plusProduct(fromSum, moveGradientAt(nearPoints[place]), policyVector + at);
    const gradient = whereActive(total, v128.load(feature));
    v128.store(feature, gradient, FILTERED_BYTES);
    ofBias = f32x4.add(ofBias, gradient);
  }
  addVector(FILTER + TO_FILTER_GRADIENT + 3 * FILTERED_BYTES - CELL_BYTES + at, ofBias);
}

/** The filter is symmetric, so gradients flow back through the same weights. */
function propagateThroughFilter(at: i32): void {
  let ofCentre = f32x4.splat(0);
  let ofSides = ofCentre;
  let ofCorners = ofCentre;
  for (let place = 0, count = seeingCount; place < count; place++) {
    const feature = featuresOf(seeingCells[place]) + at;
    const square = feature + TO_FILTERED_GRADIENT - UP - RIGHT;
    const centre = v128.load(square, UP + RIGHT);
    const sides = sumOfSides(square);
    const corners = sumOfCorners(square);
    ofCentre = plusProduct(ofCentre, centre, feature);
    ofSides = plusProduct(ofSides, sides, feature);
    ofCorners = plusProduct(ofCorners, corners, feature);
    const gradient = plusFiltered(f32x4.splat(0), centre, sides, corners, at);
    v128.store(FROM_FILTER + place * FILTERED_BYTES + at, gradient);
  }
  addVector(FILTER + TO_FILTER_GRADIENT + at, ofCentre);
  addVector(FILTER + TO_FILTER_GRADIENT + FILTERED_BYTES + at, ofSides);
  addVector(FILTER + TO_FILTER_GRADIENT + 2 * FILTERED_BYTES + at, ofCorners);
}

function addToRow(row: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  addVector(row, first);
  addVector(row + 16, second);
  addVector(row + 32, third);
  addVector(row + 48, fourth);
}

/** What a sum over the board hands back to one of its terms. */
function gradientFromSum(sumGradient: usize, feature: usize, isSquared: bool): v128 {
  const gradient = v128.load(sumGradient);
  return isSquared ? f32x4.mul(f32x4.add(gradient, gradient), v128.load(feature)) : gradient;
}

/** A channel's gradient comes from its sum, from its cell's logit as a move, and from the filter. */
function propagateToRows(sumsGradient: usize, policyVector: usize, at: i32): void {
  const ofSum = sumsGradient + at;
  const vector = policyVector + at;
  const isSquared = at >= PLAIN_BYTES;
  for (let place = 0, count = seeingCount; place < count; place++) {
    const line = featuresOf(seeingCells[place]) + at;
    const asMove = moveGradientAt(seeingCells[place]);
    let first = plusProduct(gradientFromSum(ofSum, line, isSquared), asMove, vector);
    let second = plusProduct(
      gradientFromSum(ofSum + 16, line + 16, isSquared),
      asMove,
      vector + 16,
    );
    let third = plusProduct(gradientFromSum(ofSum + 32, line + 32, isSquared), asMove, vector + 32);
    let fourth = plusProduct(
      gradientFromSum(ofSum + 48, line + 48, isSquared),
      asMove,
      vector + 48,
    );
    if (at < FILTERED_BYTES) {
      const fromFilter = FROM_FILTER + place * FILTERED_BYTES + at;
      first = f32x4.add(first, v128.load(fromFilter));
      second = f32x4.add(second, v128.load(fromFilter, 16));
      third = f32x4.add(third, v128.load(fromFilter, 32));
      fourth = f32x4.add(fourth, v128.load(fromFilter, 48));
    }
    first = whereActive(first, v128.load(line));
    second = whereActive(second, v128.load(line, 16));
    third = whereActive(third, v128.load(line, 32));
    fourth = whereActive(fourth, v128.load(line, 48));
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      addToRow(rowOf(place, direction) + TO_ROW_GRADIENT + at, first, second, third, fourth);
    }
  }
}

export function propagateFeatures(sumsGradient: usize, policyVector: usize): void {
  for (let at = 0; at < FILTERED_BYTES; at += 16) {
    propagateToPoints(sumsGradient, policyVector, CELL_BYTES + at);
    propagateThroughFilter(at);
  }
  for (let at = 0; at < CELL_BYTES; at += LINE_BYTES)
    propagateToRows(sumsGradient, policyVector, at);
  const none = f32x4.splat(0);
  for (let place = 0, count = nearCount; place < count; place++) {
    const point = featuresOf(nearPoints[place]);
    for (let at = 0; at < RIGHT; at += LINE_BYTES) storeLine(point + at, none, none, none, none);
  }
}
