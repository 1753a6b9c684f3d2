import { DIRECTIONS } from '../board/grid';
import { LINE_CLASSES, LineClass } from '../board/line-class';
import { CODES, isValidCode, lineOfCode } from '../board/threat';
import {
  combinationOf,
  COMBINATIONS,
  LINEAR_WEIGHTS,
  linearWeights,
  numberCombinations,
  Term,
  TERMS,
  VALUE_FRACTION_BITS,
  weightIndex,
} from '../evaluation/linear';
import { BIT, SCORE_PER_LOGIT } from '../evaluation/units';
import { LocalArray } from '../memory';
import { listCandidates } from '../moves/generate';
import { MoveList } from '../moves/move-list';
import { adamStep } from './adam';
import { addFloat, floatAt, setFloat, toFixed } from './floats';
import { judgePolicy, judgeValue, MOVE_LOGITS } from './loss';
import { MODEL, TO_GRADIENT } from './regions';

/** A weight is its own part plus a part for each of its four lines, which rare weights lean on. */
const OWN_PARTS = MODEL;
const LINE_PARTS = OWN_PARTS + 4 * LINEAR_WEIGHTS;
const END = LINE_PARTS + 4 * TERMS * LINE_CLASSES;

/** A value is a sum over about a hundred cells, so each weight counts for little. */
const VALUE_SCALE: f32 = 0.1;

const codes = changetype<LocalArray<u16>>(memory.data(2 * COMBINATIONS));

function termOf(weight: i32): Term {
  return (weight / COMBINATIONS) % TERMS;
}

function linePart(weight: i32, direction: i32): i32 {
  return termOf(weight) * LINE_CLASSES + lineOfCode(codes[weight % COMBINATIONS], direction);
}

function weightAt(weight: i32): f32 {
  let sum = floatAt(OWN_PARTS, weight);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    sum += floatAt(LINE_PARTS, linePart(weight, direction));
  }
  return sum;
}

function addGradient(weight: i32, gradient: f32): void {
  addFloat(OWN_PARTS + TO_GRADIENT, weight, gradient);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    addFloat(LINE_PARTS + TO_GRADIENT, linePart(weight, direction), gradient);
  }
}

/** The one thing that training is told: a longer, freer line is worth more. */
function roughWorth(line: LineClass): f32 {
  if (line >= LineClass.OpenFour) return 4;
  if (line >= LineClass.OpenThree) return 2;
  if (line >= LineClass.OpenTwo) return line == LineClass.ClosedThree ? 0.7 : 0.6;
  return line == LineClass.ClosedTwo ? 0.15 : 0;
}

export function startLinear(): void {
  numberCombinations();
  for (let code = 0; code < CODES; code++) {
    if (isValidCode(code)) codes[combinationOf(code)] = code;
  }
  for (let line = 0; line < LINE_CLASSES; line++) {
    const worth = roughWorth(line);
    setFloat(LINE_PARTS, Term.OwnValue * LINE_CLASSES + line, 0.6 * worth);
    setFloat(LINE_PARTS, Term.EnemyValue * LINE_CLASSES + line, -0.45 * worth);
    setFloat(LINE_PARTS, Term.AttackPolicy * LINE_CLASSES + line, 1.2 * worth);
    setFloat(LINE_PARTS, Term.DefencePolicy * LINE_CLASSES + line, worth);
  }
}

function sumTerms(cell: i32, own: Term, enemy: Term): f32 {
  return weightAt(weightIndex(cell, own)) + weightAt(weightIndex(cell, enemy));
}

export function learnLinearPolicy(moves: MoveList, best: i32): void {
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    setFloat(MOVE_LOGITS, cell, sumTerms(cell, Term.AttackPolicy, Term.DefencePolicy));
  }
  judgePolicy(moves, best);
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    addGradient(weightIndex(cell, Term.AttackPolicy), floatAt(MOVE_LOGITS, cell));
    addGradient(weightIndex(cell, Term.DefencePolicy), floatAt(MOVE_LOGITS, cell));
  }
}

/** Returns the logit of the expected result. */
export function learnLinearValue(target: f32): f32 {
  const cells = listCandidates();
  let logit: f32 = 0;
  for (let index = 0; index < cells.length; index++) {
    logit += VALUE_SCALE * sumTerms(cells.cellAt(index), Term.OwnValue, Term.EnemyValue);
  }
  const gradient = VALUE_SCALE * judgeValue(logit, target);
  for (let index = 0; index < cells.length; index++) {
    addGradient(weightIndex(cells.cellAt(index), Term.OwnValue), gradient);
    addGradient(weightIndex(cells.cellAt(index), Term.EnemyValue), gradient);
  }
  return logit;
}

export function stepLinear(rate: f32, samples: i32): void {
  adamStep(OWN_PARTS, LINE_PARTS, rate, 0.05, samples);
  adamStep(LINE_PARTS, END, rate, 0, samples);
}

export function linearModelBytes(): usize {
  return END - MODEL;
}

export function quantiseLinear(): void {
  const valueScale = VALUE_SCALE * <f32>(SCORE_PER_LOGIT << VALUE_FRACTION_BITS);
  const policyScale = <f32>BIT * Mathf.LOG2E;
  for (let weight = 0; weight < LINEAR_WEIGHTS; weight++) {
    const scale = termOf(weight) <= Term.EnemyValue ? valueScale : policyScale;
    linearWeights[weight] = toFixed(weightAt(weight), scale, i16.MAX_VALUE);
  }
}
