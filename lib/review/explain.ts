import type { Engine } from '../engine/api.ts';
import { ATTACK_NAMES, attackAt, isDecisive, type Attack } from '../rules/attacks.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, type Colour, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { endingOf } from '../solver/ending.ts';
import { proveWin, type Question } from './assess.ts';

/** Why a move lost: what it left the winner. */
export interface Reason {
  readonly winner: Colour;
  /**
   * `attack` wins with the line's first stone, and `forced-foul`, `vcf` and `vct` by the whole line.
   * `lead` is the search's opinion, with no proof. `foul` means that the move itself was one.
   */
  readonly kind: 'attack' | 'forced-foul' | 'vcf' | 'vct' | 'lead' | 'foul';
  /** From the winner's reply on. */
  readonly line: readonly Point[];
  /** The winner's first attack in the line that one block cannot answer. */
  readonly blow?: { readonly attack: Attack; readonly point: Point };
}

const LEAD_LINE_LENGTH = 7;

function firstBlow(start: Position, rule: Rule, line: readonly Point[]): Reason['blow'] {
  let position = start;
  for (const [index, point] of line.entries()) {
    const attack = index % 2 === 0 ? attackAt(position, rule, point, start.toMove) : undefined;
    if (attack && isDecisive(attack)) return { attack, point };
    position = afterMove(position, point);
  }
  return undefined;
}

/** The position is the one after the losing move. */
export async function explainLoss(
  engine: Engine,
  question: Pick<Question, 'position' | 'rule' | 'timeMs' | 'signal'>,
): Promise<Reason> {
  const { position, rule, timeMs, signal } = question;
  const winner = position.toMove;
  const proof = await proveWin(engine, question);
  if (!proof) {
    const { lines } = await engine.search({ position, rule, limits: { timeMs } }, { signal });
    return { winner, kind: 'lead', line: lines[0].moves.slice(0, LEAD_LINE_LENGTH) };
  }
  const { line, mode } = proof;
  if (endingOf(position, rule, line) === 'forced-foul')
    return { winner, kind: 'forced-foul', line };
  const blow = firstBlow(position, rule, line);
  return { winner, kind: blow?.point === line[0] ? 'attack' : mode, line, blow };
}

/** The length of a win counts both sides' moves, as the numbered stones of its line do. */
export function describeReason({ winner, kind, line, blow }: Reason): string {
  const leaves = `This leaves ${winner === 'black' ? 'Black' : 'White'}`;
  const name = blow && ATTACK_NAMES[blow.attack];
  const attack = blow && `${name?.startsWith('o') ? 'an' : 'a'} ${name} at ${blow.point}`;
  const forced = `a forced win in ${line.length}`;
  switch (kind) {
    case 'foul':
      return 'This is a foul, and loses at once.';
    case 'lead':
      return `${leaves} a winning attack, starting at ${line[0]}.`;
    case 'attack':
      return line.length === 1 ? `${leaves} ${attack}.` : `${leaves} ${attack}: ${forced}.`;
    case 'forced-foul':
      return `${leaves} an attack from ${line[0]} to a four that only a foul can block: ${forced}.`;
    default: {
      const means = kind === 'vcf' ? 'fours' : 'threats';
      return `${leaves} continuous ${means} from ${line[0]}${attack ? ` to ${attack}` : ''}: ${forced}.`;
    }
  }
}
