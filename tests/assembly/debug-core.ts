import { readFileSync } from 'node:fs';
import * as loader from '@assemblyscript/loader';
import {
  cellOf,
  type CoreExports,
  createWasmMemory,
  FIXED_BYTES,
  pointOfCell,
  setPosition,
} from '../../lib/engine/core.ts';
import { installWeights } from '../../lib/engine/weights.ts';
import { allPoints, type Point } from '../../lib/rules/point.ts';
import type { Position } from '../../lib/rules/position.ts';
import { type Rule, RULES } from '../../lib/rules/rule.ts';

type DebugExports = CoreExports & Record<string, (...numbers: number[]) => number>;

export const THREAT = { unstoppableFour: 5, five: 6 };

/** The build with assertions, set to one rule. */
export async function debugCore(rule: Rule) {
  const memory = createWasmMemory(FIXED_BYTES);
  const supervisor = { allowNodes: () => 1 << 30, finishDepth: () => false };
  const instance = await loader.instantiate(readFileSync('build/core/debug.wasm'), {
    env: { memory },
    host: supervisor,
  });
  const exports = instance.exports as unknown as DebugExports;
  installWeights({ exports, memory, supervisor }, readFileSync('weights/wuzi.bin'));
  exports.selectRule(RULES.indexOf(rule));
  exports.buildTables();
  exports.startBudget();

  const cellsMaking = (colour: number, threat: number) => {
    const points: Point[] = [];
    let cell = exports.firstCell(colour, threat);
    for (; cell; cell = exports.nextCell(colour, threat, cell)) points.push(pointOfCell(cell));
    return points;
  };

  return {
    exports,
    cellsMaking,
    load: (position: Position) => setPosition(exports, position),
    fouls: (position: Position) =>
      emptyPoints(position).filter((point) => exports.isFoul(cellOf(point), 0)),
    generatedMoves() {
      const points: Point[] = [];
      for (let cell; (cell = exports.generatedMove(points.length));) points.push(pointOfCell(cell));
      return points;
    },
    /** All that is kept incrementally, as one text. */
    snapshot: (position: Position) =>
      JSON.stringify([
        emptyPoints(position)
          .map(cellOf)
          .map((cell) => [
            [0, 1, 2, 3].map((direction) => exports.keyAt(cell, direction)),
            exports.classesAt(cell),
            exports.threatsAt(cell),
          ]),
        [0, 1].map((colour) => [1, 2, 3, 4, 5, 6].map((threat) => cellsMaking(colour, threat))),
        [exports.hashHalf(0), exports.hashHalf(1)],
        exports.generatedMove(0),
      ]),
  };
}

export function emptyPoints({ size, stones }: Position) {
  return allPoints(size).filter((point) => !stones.has(point));
}
