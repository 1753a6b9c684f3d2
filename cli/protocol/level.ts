import { type Opponent, OPPONENTS, parseOpponent } from '../../lib/players/opponent.ts';
import { quote } from '../failure.ts';

export function opponentNamed(level: string): Opponent {
  const opponent = parseOpponent(level);
  if (opponent) return opponent;
  throw new Error(`The level must be one of ${OPPONENTS.join(', ')}, not ${quote(level)}.`);
}
