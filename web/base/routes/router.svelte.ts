/** An address after the `#`: `#/play/abc` is the screen `play` with the argument `abc`. */
interface Route {
  readonly screen: string;
  readonly argument: string;
}

/** Asks whether the open screen may be left. */
type LeaveGuard = () => Promise<boolean>;

function parseRoute(hash: string): Route {
  const [screen = '', ...rest] = hash.replace(/^#\/?/, '').split('/');
  return { screen, argument: rest.join('/') };
}

/** Numbers the history entry, so that a refused step back or forward can be reversed exactly. */
function numberEntry(numberIfNew: number): number {
  if (typeof history.state !== 'number') history.replaceState(numberIfNew, '');
  return history.state as number;
}

class Router {
  route: Route = $state.raw(parseRoute(location.hash));
  #entry = numberEntry(0);
  #guard: LeaveGuard | undefined;

  constructor() {
    addEventListener('hashchange', () => void this.#follow());
  }

  /** Opens a path such as `/games`. */
  go(path: string): void {
    location.hash = path;
  }

  /** Opens a path in place of the present one, without asking the guard. */
  replace(path: string): void {
    history.replaceState(this.#entry, '', `#${path}`);
    this.route = parseRoute(location.hash);
  }

  /** Gives the open screen a new address, for a reload or a bookmark, and leaves it running. */
  rename(path: string): void {
    history.replaceState(this.#entry, '', `#${path}`);
    // In place, so that nothing that follows the route sees a change.
    Object.assign(this.route, parseRoute(location.hash));
  }

  /** Guards the open screen until the returned function is called. */
  guard(guard: LeaveGuard): () => void {
    this.#guard = guard;
    return () => {
      if (this.#guard === guard) this.#guard = undefined;
    };
  }

  async #follow(): Promise<void> {
    const entry = numberEntry(this.#entry + 1);
    const route = parseRoute(location.hash);
    const moved = route.screen !== this.route.screen || route.argument !== this.route.argument;
    const allowed = !moved || !this.#guard || (await this.#guard());
    if (history.state !== entry) return;
    if (allowed) {
      this.#entry = entry;
      if (moved) this.route = route;
    } else if (entry === this.#entry) {
      this.replace(`/${this.route.screen}/${this.route.argument}`);
    } else {
      history.go(this.#entry - entry);
    }
  }
}

export const router = new Router();
