import type { Point } from '../../lib/rules/point.ts';
import { afterMove, emptyPoints, type Move, type Position } from '../../lib/rules/position.ts';
import { formatWireMove } from './wire.ts';

/** The game that the manager has set up. */
export class Table {
  /** The points that the engine is not to play. They outlast a game, but not a change of size. */
  readonly blocked = new Set<Point>();
  #position?: Position;

  get position(): Position {
    if (!this.#position) throw new Error('There is no board yet: send START first.');
    return this.#position;
  }

  set position(position: Position) {
    if (position.size !== this.#position?.size) this.blocked.clear();
    this.#position = position;
  }

  /** Blocks are ignored if they leave no point, because a search must be answered. */
  blockedIn(position: Position): Point[] {
    const empty = emptyPoints(position);
    const blocked = empty.filter((point) => this.blocked.has(point));
    return blocked.length < empty.length ? blocked : [];
  }

  /** Puts the engine's moves on that position, and gives them as the manager reads them. */
  play(position: Position, ...moves: Move[]): string[] {
    this.position = moves.reduce(afterMove, position);
    return moves.map((move) => formatWireMove(move, position.size));
  }
}
