import type { BySeat, Seat } from '../../../lib/game/seat.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { t } from './messages.ts';
import { soleSeat, type Participant } from './participant.ts';

export function opponentName(opponent: Opponent): string {
  return typeof opponent === 'number' ? t.level(opponent) : t.classic[opponent];
}

export function seatName(participants: BySeat<Participant>, seat: Seat): string {
  const participant = participants[seat];
  if (participant.kind === 'engine') return opponentName(participant.opponent);
  return participant.name ?? (soleSeat(participants) === seat ? t.you : t.player[seat]);
}
