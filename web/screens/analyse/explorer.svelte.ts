import type { Book, BookMove } from '../../../lib/book/book.ts';
import type { Explored } from '../../../lib/records/catalogue.ts';
import type { Colour } from '../../../lib/rules/position.ts';
import { fourthMoves } from '../../model/book/fourth-moves.ts';
import type { OfferCount } from '../../model/book/offer-count.svelte.ts';
import type { CatalogueClient } from '../../model/files/catalogue-client.ts';
import { withProofs, type RatedLine } from '../../model/kept-analysis/findings.ts';
import { explorerRows, fewRows, type ExplorerRow } from './explorer-rows.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';

interface Dependencies {
  catalogue: Pick<CatalogueClient, 'explore'>;
  /** Undefined while it loads, or while engine help is off. */
  book: () => Pick<Book, 'moves'> | undefined;
  offers: OfferCount;
  here: () => PositionAnalysis;
}

const PAGE = 10;
/** Where the book has fewer moves it has looked only briefly, and the engine has more to say. */
const FEWEST_MOVES_IN_BOOK = 3;

function lineOf({ move, ...worth }: BookMove): RatedLine {
  return { moves: [move], ...worth };
}

/** What the book and the person's games play from the position on the board. */
export class Explorer {
  /** The filter stays as the position changes. */
  player: string = $state('');
  colour: Colour | 'either' = $state('either');
  /** Each position starts again from the short lists. */
  showsAllMoves: boolean;
  limit: number;
  found: Explored | 'failed' | undefined;
  /** Whether the person has any games. It outlasts the position, so that controls keep their places. */
  hasGames: boolean | undefined = $state();
  readonly allRows: ExplorerRow[];
  readonly #uses: Dependencies;
  #lookUps = 0;

  constructor(uses: Dependencies) {
    this.#uses = uses;
    this.showsAllMoves = $derived(uses.here() && false);
    this.limit = $derived(uses.here() && PAGE);
    this.found = $derived(uses.here() && undefined);
    this.allRows = $derived.by(() => {
      const { position, rule } = uses.here();
      const games = typeof this.found === 'object' ? this.found.moves : [];
      return explorerRows(position, rule, this.#bookLines(), games);
    });
  }

  get rows(): ExplorerRow[] {
    if (this.showsAllMoves) return this.allRows;
    // Someone who names a player wants that player's moves, for as long as there are any.
    const theirs = this.player.trim() ? this.allRows.filter(({ played }) => played) : [];
    return fewRows(theirs.length > 0 ? theirs : this.allRows);
  }

  /** The book's figures for the board, the best first. */
  get lines(): RatedLine[] {
    return this.rows.flatMap(({ rated }) => rated);
  }

  /** False while there is no book to ask. */
  get isOutOfBook(): boolean {
    return this.#uses.book() !== undefined && this.allRows.every(({ rated }) => rated.length === 0);
  }

  /** Whether this is renju's fourth move, whose worth depends on how many fifth moves are offered. */
  get isBeforeOffers(): boolean {
    const { position, rule } = this.#uses.here();
    if (rule !== 'renju' || position.stones.size !== 3) return false;
    return (this.#uses.book()?.moves({ position, rule }).length ?? 0) >= FEWEST_MOVES_IN_BOOK;
  }

  get replacesEngine(): boolean {
    return this.allRows.filter(({ rated }) => rated.length > 0).length >= FEWEST_MOVES_IN_BOOK;
  }

  showMoreGames(): void {
    this.limit += 2 * PAGE;
  }

  /** Call it in an effect: it reads all that the answer depends on before it waits. */
  async lookUp(): Promise<void> {
    const here = this.#uses.here();
    const { limit, player } = this;
    const colour = this.colour === 'either' ? undefined : this.colour;
    const turn = ++this.#lookUps;
    const found = await this.#uses.catalogue
      .explore(here.position, here.rule, { limit, player, colour })
      .catch(() => 'failed' as const);
    if (turn !== this.#lookUps || here !== this.#uses.here()) return;
    this.found = found;
    if (found !== 'failed') this.hasGames = found !== undefined;
  }

  #bookLines(): RatedLine[] {
    const { position, rule, findings } = this.#uses.here();
    const book = this.#uses.book();
    if (!book) return [];
    const offers = this.isBeforeOffers ? this.#uses.offers.value : 1;
    // A kept proof takes Black's best fifth move, which White need not keep.
    if (offers > 1) return fourthMoves(book, position, offers).map(lineOf);
    const lines = book.moves({ position, rule }).map(lineOf);
    return lines.length > 0 ? withProofs(lines, findings.proofs) : [];
  }
}
