import type { Player, Turn } from './player.ts';

/** A person at this device. */
export function createPersonPlayer(): Player {
  let current: Turn | undefined;
  return {
    attend: (turn) => (current = turn),
    input: (action) => current?.act(action),
  };
}
