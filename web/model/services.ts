import { createContext } from 'svelte';
import type { Timers } from '../../lib/clock/timers.ts';
import type { Router } from '../base/routes/router.svelte.ts';
import type { Kind, ValueKind } from '../base/storage/kind.ts';
import type { Store } from '../base/storage/store.svelte.ts';
import type { StoredValue } from '../base/storage/stored-value.svelte.ts';
import type { SharedEngine } from './engine/shared-engine.svelte.ts';
import type { GameStarter } from './games/game-starter.ts';
import type { LiveGame } from './online/live-game.svelte.ts';

/** What `main.ts` makes once for the page. Components hand these on to the classes that they make. */
export interface Services {
  readonly timers: Timers;
  readonly store: Store;
  readonly router: Router;
  readonly engine: SharedEngine;
  readonly liveGame: LiveGame;
  readonly starter: GameStarter;
  /** Every kind of record, for a restore. */
  loadKinds(): Promise<readonly Kind<unknown>[]>;
}

/** Like every `use…` function, these are called while a component starts. */
export const [useServices, provideServices] = createContext<Services>();

export function useStored<Value>(kind: ValueKind<Value>): StoredValue<Value> {
  return useServices().store.value(kind);
}

/** A further service. It is made on first use, so its code stays out of the first download. */
export function perPage<Service>(
  make: (services: Services) => Service,
): (services?: Services) => Service {
  const made = new WeakMap<Services, Service>();
  return (services = useServices()) => {
    if (!made.has(services)) made.set(services, make(services));
    return made.get(services) as Service;
  };
}
