import { BLACK, opponent, WHITE } from '../board/grid';
import { ENDS_AT_ENEMY, LINE_CLASSES } from '../board/line-class';
import { armOf, pairIndex, SHAPES, SHORT_SIDES } from '../board/line-key';
import { classFor, Pattern } from '../board/line-table';
import { LocalArray } from '../memory';
import {
  ARM_PAIRS,
  arms,
  classes,
  diagonalArms,
  diagonalClasses,
  hiddenLayer,
  policyLayer,
  shapes,
  Tensor,
} from './tensors';
import { roleOf } from './units';

/**
 * Which stored weights add up to the ones in use. The engine and the trainer both ask here.
 *
 * A line's row has a part for its whole shape, for each colour's stones alone and for its two
 * classes. Most parts serve many shapes, so a rare shape learns from the common ones.
 */
export const rowParts = changetype<LocalArray<i32>>(memory.data(4 * 16));
let partCount = 0;

/** For each shape, the rows of the viewer's arms and of the enemy's. */
const armRows = changetype<LocalArray<u16>>(memory.data(2 * 2 * SHAPES));

function armNumber(side: i32, colour: i32): i32 {
  return (armOf(side, colour) & ~ENDS_AT_ENEMY) - 1;
}

/** In a shape, the viewer is Black. */
export function numberArms(): void {
  for (let left = 0; left < SHORT_SIDES; left++) {
    for (let right = 0; right <= left; right++) {
      for (let colour = BLACK; colour <= WHITE; colour++) {
        const pair = pairIndex(armNumber(left, colour), armNumber(right, colour));
        armRows[2 * pairIndex(left, right) + colour] = colour * ARM_PAIRS + pair;
      }
    }
  }
}

function addParts(tensor: Tensor, diagonal: Tensor, row: i32, role: i32, isDiagonal: bool): void {
  rowParts[partCount++] = tensor.rowAt(row);
  rowParts[partCount++] = tensor.rowAt(row, 1 + role);
  if (isDiagonal) rowParts[partCount++] = diagonal.rowAt(row);
}

/**
 * Fills `rowParts` and returns their number. A line with no stones has only its shape's part,
 * which training keeps below zero. So cells far from the play add nothing, on a board of any size.
 */
export function listRowParts(pattern: Pattern, isDiagonal: bool, viewer: i32): i32 {
  const shape = pattern.shapeFor(viewer);
  const role = roleOf(viewer);
  partCount = 0;
  rowParts[partCount++] = shapes.rowAt(shape);
  if (pattern.isBare) return partCount;
  const own = classFor(pattern.classes, viewer);
  const enemy = classFor(pattern.classes, opponent(viewer));
  addParts(classes, diagonalClasses, own * LINE_CLASSES + enemy, role, isDiagonal);
  addParts(arms, diagonalArms, armRows[2 * shape], role, isDiagonal);
  addParts(arms, diagonalArms, armRows[2 * shape + 1], role, isDiagonal);
  return partCount;
}

/** A stored layer has the mover's view of each feature first, and the board has Black's first. */
export function layerPart(layer: Tensor, row: i32, column: i32, mover: i32): i32 {
  if (layer == hiddenLayer && row > 0) row = 1 + ((row - 1) ^ mover);
  return layer.rowAt(row) + (layer == policyLayer ? column ^ mover : column);
}

/** How far the mover's own part of a layer's weight lies after the common one. */
export function toRolePart(layer: Tensor, mover: i32): i32 {
  return (1 + roleOf(mover)) * layer.length;
}

/** Where a mover's summed layer begins, in weights, in a region as long as the stored layers. */
export function summedLayerAt(layer: Tensor, mover: i32): i32 {
  return layer.rowAt(0, mover) - hiddenLayer.start;
}
