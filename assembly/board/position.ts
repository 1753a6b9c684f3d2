import { liftStone, putStone, stackedStone } from './board';
import { addCandidatesAround, clearCandidates, copyCandidatesForward } from './candidates';
import { BLACK, NO_CELL, opponent, WHITE } from './grid';
import { addStone, classifyCells, clearBoard, size } from './set-up';

export let toMove = BLACK;

/** Moves made since the set-up. */
export let ply = 0;
export let stoneCount = 0;

/** The position's hash, in two halves because 64-bit arithmetic is slow in JavaScript. */
export let hashLow = 0;
export let hashHigh = 0;

/** Spreads every bit of the input over the whole result. */
export function scramble(value: i32): i32 {
  value = (value ^ (value >>> 16)) * 0x7feb352d;
  value = (value ^ (value >>> 15)) * <i32>0x846ca68b;
  return value ^ (value >>> 16);
}

export function stoneHashLow(cell: i32, colour: i32): i32 {
  return scramble(cell * 2 + colour);
}

export function stoneHashHigh(cell: i32, colour: i32): i32 {
  return scramble(~(cell * 2 + colour));
}

function toggleStoneInHash(cell: i32, colour: i32): void {
  hashLow ^= stoneHashLow(cell, colour);
  hashHigh ^= stoneHashHigh(cell, colour);
}

function passTurn(): void {
  toMove = opponent(toMove);
  hashHigh = ~hashHigh;
}

export function beginPosition(boardSize: i32): void {
  clearBoard(boardSize);
  clearCandidates();
  toMove = BLACK;
  ply = stoneCount = hashLow = hashHigh = 0;
}

export function setStone(cell: i32, colour: i32): void {
  addStone(cell, colour);
  addCandidatesAround(cell, 0);
  toggleStoneInHash(cell, colour);
  stoneCount++;
}

export function endPosition(colourToMove: i32): void {
  classifyCells();
  if (colourToMove == WHITE) passTurn();
}

export function isBoardFull(): bool {
  return stoneCount == size * size;
}

/** The move made `pliesAgo` before this position, or `NO_CELL` if that was before the set-up. */
export function earlierMove(pliesAgo: i32): i32 {
  return ply >= pliesAgo ? <i32>stackedStone(ply - pliesAgo).cell : NO_CELL;
}

export function makeMove(cell: i32): void {
  putStone(cell, toMove);
  copyCandidatesForward(ply++);
  addCandidatesAround(cell, ply);
  toggleStoneInHash(cell, toMove);
  passTurn();
  stoneCount++;
}

export function undoMove(): void {
  stoneCount--;
  passTurn();
  toggleStoneInHash(stackedStone(--ply).cell, toMove);
  liftStone();
}
