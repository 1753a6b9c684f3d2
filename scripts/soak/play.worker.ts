import { expose } from 'comlink';
import type { Engine } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { nextStep } from '../../lib/game/step.ts';
import { playInTurn, startUntimed } from '../../lib/game/untimed.ts';
import { nextAction } from '../../lib/players/next-action.ts';
import { formatMoves } from '../../lib/rules/notation.ts';
import { parentEndpoint } from '../../platform/node/endpoint.ts';
import { nodeHost } from '../../platform/node/host.ts';
import type { Pairing } from './pairing.ts';

export interface Played {
  readonly ending: string;
  readonly moves: number;
  readonly longestMs: number;
}

const engines = new Map<string, Engine>();

/**
 * Local engines, because `createEngine` would hide a crash by replacing its worker. There is one
 * for each rule, since building a rule's tables takes longer than a game.
 */
async function engineFor({ backend, rule }: Pairing): Promise<Engine> {
  const key = `${backend} ${rule}`;
  const engine = engines.get(key) ?? (await createLocalEngine(nodeHost, { backend }));
  engines.set(key, engine);
  return engine;
}

async function play(pairing: Pairing, timeMs: number): Promise<Played> {
  const { rule, size, opening, players, seed } = pairing;
  const engine = await engineFor(pairing);
  let game = startUntimed({ rule, size, opening, fouls: 'blocked' });
  let longestMs = 0;
  try {
    for (let step = nextStep(game); step; step = nextStep(game)) {
      const { seat } = step;
      const options = { seed: seed + seat, limits: { timeMs }, now: 0 };
      const startedAt = performance.now();
      const action = await nextAction(engine, players[seat], game, seat, options);
      longestMs = Math.max(longestMs, performance.now() - startedAt);
      if (!action) throw new Error(`Seat ${seat} did not act.`);
      game = playInTurn(game, action);
    }
  } catch (cause) {
    throw new Error(`After "${formatMoves(game.moves)}": ${String(cause)}`, { cause });
  }
  return { ending: String(game.result?.reason), moves: game.moves.length, longestMs };
}

export type Play = typeof play;

expose(play, parentEndpoint());
