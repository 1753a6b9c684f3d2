import { DIRECTIONS, GRID, MAX_POINTS, xOf, yOf } from '../board/grid';
import { keyAt } from '../board/lines';
import { CHANNELS, FEATURES, FILTERED_CHANNELS } from '../evaluation/design';
import { LocalArray } from '../memory';
import { batchRow, FILTER, TO_FILTER_GRADIENT, TO_ROW_GRADIENT } from './batch';
import { addVector, floatAt, keepPositive, plusProduct, whereActive, zero } from './floats';
import { MOVE_GRADIENTS } from './loss';
import { listPlaces, nearCount, nearPoints, seeingCells, seeingCount } from './places';

/**
 * The network's first two stages, forwards and backwards: from the rows to each point's features
 * and their sums. Between positions, every point is zero.
 */
const CELL_BYTES = 8 * CHANNELS;
const FILTERED_BYTES = 8 * FILTERED_CHANNELS;

/** A point has its features, then the gradient of the filtered ones. */
const TO_FILTERED_GRADIENT = 4 * FEATURES;
const RIGHT = TO_FILTERED_GRADIENT + FILTERED_BYTES;
const ROW_POINTS = 27;
const UP = ROW_POINTS * RIGHT;
const POINTS = memory.data(UP * GRID, 64);

const rowsOfCells = changetype<LocalArray<u32>>(memory.data(4 * DIRECTIONS * MAX_POINTS));

export function featuresOf(cell: i32): usize {
  return POINTS + yOf(cell) * UP + xOf(cell) * RIGHT;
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

function activateCell(place: i32, sums: usize): void {
  const cell = seeingCells[place];
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    rowsOfCells[4 * place + direction] = <i32>batchRow(keyAt(cell, direction), direction);
  }
  const row0 = <usize>rowsOfCells[4 * place];
  const row1 = <usize>rowsOfCells[4 * place + 1];
  const row2 = <usize>rowsOfCells[4 * place + 2];
  const row3 = <usize>rowsOfCells[4 * place + 3];
  const features = featuresOf(cell);
  for (let at = 0; at < CELL_BYTES; at += 16) {
    const straight = f32x4.add(v128.load(row0 + at), v128.load(row1 + at));
    const diagonal = f32x4.add(v128.load(row2 + at), v128.load(row3 + at));
    const activation = keepPositive(f32x4.add(straight, diagonal));
    v128.store(features + at, activation);
    addVector(sums + at, activation);
  }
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
    sum = f32x4.add(sum, activation);
  }
  v128.store(sums + CELL_BYTES + at, sum);
}

export function sumFeatures(sums: usize): void {
  listPlaces();
  zero(sums, FEATURES);
  for (let place = 0; place < seeingCount; place++) activateCell(place, sums);
  for (let at = 0; at < FILTERED_BYTES; at += 16) filterPoints(sums, at);
}

function moveGradientAt(cell: i32): v128 {
  return f32x4.splat(floatAt(MOVE_GRADIENTS, cell));
}

function propagateToPoint(cell: i32, sumsGradient: usize, policyVector: usize): void {
  const point = featuresOf(cell);
  const asMove = moveGradientAt(cell);
  for (let at = CELL_BYTES; at < TO_FILTERED_GRADIENT; at += 16) {
    const total = plusProduct(v128.load(sumsGradient + at), asMove, policyVector + at);
    const gradient = whereActive(total, v128.load(point + at));
    v128.store(point + at, gradient, FILTERED_BYTES);
    addVector(FILTER + TO_FILTER_GRADIENT + 3 * FILTERED_BYTES - CELL_BYTES + at, gradient);
  }
}

/** The filter is symmetric, so gradients flow back through the same weights. */
function plusFilterGradient(total: v128, point: usize, activation: v128, at: i32): v128 {
  const square = point + TO_FILTERED_GRADIENT + at - UP - RIGHT;
  const centre = v128.load(square, UP + RIGHT);
  const sides = sumOfSides(square);
  const corners = sumOfCorners(square);
  const gradient = FILTER + TO_FILTER_GRADIENT + at;
  addVector(gradient, f32x4.mul(activation, centre));
  addVector(gradient + FILTERED_BYTES, f32x4.mul(activation, sides));
  addVector(gradient + 2 * FILTERED_BYTES, f32x4.mul(activation, corners));
  return plusFiltered(total, centre, sides, corners, at);
}

function propagateToRows(place: i32, sumsGradient: usize, policyVector: usize): void {
  const row0 = <usize>rowsOfCells[4 * place] + TO_ROW_GRADIENT;
  const row1 = <usize>rowsOfCells[4 * place + 1] + TO_ROW_GRADIENT;
  const row2 = <usize>rowsOfCells[4 * place + 2] + TO_ROW_GRADIENT;
  const row3 = <usize>rowsOfCells[4 * place + 3] + TO_ROW_GRADIENT;
  const point = featuresOf(seeingCells[place]);
  const asMove = moveGradientAt(seeingCells[place]);
  for (let at = 0; at < CELL_BYTES; at += 16) {
    const activation = v128.load(point + at);
    let total = plusProduct(v128.load(sumsGradient + at), asMove, policyVector + at);
    if (at < FILTERED_BYTES) total = plusFilterGradient(total, point, activation, at);
    const gradient = whereActive(total, activation);
    addVector(row0 + at, gradient);
    addVector(row1 + at, gradient);
    addVector(row2 + at, gradient);
    addVector(row3 + at, gradient);
  }
}

/** A feature's gradient comes from its sum, and from its cell's logit as a move. */
export function propagateFeatures(sumsGradient: usize, policyVector: usize): void {
  for (let place = 0; place < nearCount; place++) {
    propagateToPoint(nearPoints[place], sumsGradient, policyVector);
  }
  for (let place = 0; place < seeingCount; place++) {
    propagateToRows(place, sumsGradient, policyVector);
  }
  for (let place = 0; place < nearCount; place++) zero(featuresOf(nearPoints[place]), RIGHT / 4);
}
