import { parseAddress, type Address, type Route } from './routes.ts';

/** Asks whether the open screen may be left. */
type LeaveGuard = () => Promise<boolean>;
type Page = Pick<Window, 'location' | 'history' | 'addEventListener'>;

export class Router {
  route: Route;
  #entry: number;
  #guard: LeaveGuard | undefined;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.route = $state.raw(parseAddress(page.location.hash));
    this.#entry = this.#numberEntry(0);
    page.addEventListener('hashchange', () => void this.#follow());
  }

  go(address: Address): void {
    this.#page.location.hash = address;
  }

  /** Opens an address in place of the present one, without asking the guard. */
  replace(address: Address): void {
    this.#page.history.replaceState(this.#entry, '', address);
    this.route = parseAddress(address);
  }

  /** Gives the open screen a new address, for a reload or a bookmark, and leaves it running. */
  rename(address: Address): void {
    this.#page.history.replaceState(this.#entry, '', address);
    // In place, so that nothing that follows the route sees a change.
    Object.assign(this.route, parseAddress(address));
  }

  /** Guards the open screen until the returned function is called. */
  guard(guard: LeaveGuard): () => void {
    this.#guard = guard;
    return () => {
      if (this.#guard === guard) this.#guard = undefined;
    };
  }

  /** Numbers the history entry, so that a refused step back or forward can be reversed exactly. */
  #numberEntry(numberIfNew: number): number {
    const { history } = this.#page;
    if (typeof history.state !== 'number') history.replaceState(numberIfNew, '');
    return history.state as number;
  }

  async #follow(): Promise<void> {
    const { history, location } = this.#page;
    const entry = this.#numberEntry(this.#entry + 1);
    const route = parseAddress(location.hash);
    const moved = route.screen !== this.route.screen || route.argument !== this.route.argument;
    const allowed = !moved || !this.#guard || (await this.#guard());
    if (history.state !== entry) return;

    if (allowed) {
      this.#entry = entry;
      if (moved) this.route = route;
    } else if (entry === this.#entry) {
      this.replace(`#/${this.route.screen}/${this.route.argument}`);
    } else {
      history.go(this.#entry - entry);
    }
  }
}
