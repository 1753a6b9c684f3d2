import type { TreeNode } from '../../../lib/records/tree.ts';
import { lineToReview } from '../../../lib/review/line.ts';
import { reviewKey, type JudgedMove } from '../../../lib/review/review.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { findReview } from '../../model/reviews/review-store.ts';
import { movesToShow } from '../../model/reviews/shown-moves.ts';
import type { Study } from './study.svelte.ts';

type Dependencies = { store: Store; engine: { readonly isHelpOff: boolean } };

interface JudgedLine {
  readonly path: readonly TreeNode[];
  /** What the path held when its review was found. */
  readonly contents: string;
  readonly moves: readonly JudgedMove[];
}

/** The verdicts of the stored reviews of a study's lines. They stay as variations are added. */
export class StoredVerdicts {
  #verdicts = $state.raw<ReadonlyMap<TreeNode, JudgedMove>>();
  #lines: JudgedLine[] = [];
  readonly #uses: Dependencies;
  readonly #study: Study;

  constructor(uses: Dependencies, study: Study) {
    this.#uses = uses;
    this.#study = study;
  }

  of(node: TreeNode): JudgedMove | undefined {
    return this.#uses.engine.isHelpOff ? undefined : this.#verdicts?.get(node);
  }

  /** Call it after each change to the study. A turned board or another rule voids the verdicts. */
  async update(): Promise<void> {
    const { game, line: path } = this.#study;
    const contents = this.#contentsOf(path);
    const isThis = (line: JudgedLine): boolean =>
      line.contents === contents && line.path.at(-1) === path.at(-1);
    this.#match();
    if (this.#lines.some(isThis)) return;
    const { review } = (await findReview(this.#uses.store, reviewKey(game, { path }))) ?? {};
    if (!review || this.#lines.some(isThis)) return;
    this.#lines.push({ path, contents, moves: movesToShow(review) });
    this.#match();
  }

  /** A review's key would not do: it also changes when the line stops being the main one. */
  #contentsOf(path: readonly TreeNode[]): string {
    const { game } = this.#study;
    const { moves, positions } = lineToReview(game, path);
    return [game.rule, formatPosition(positions[0]), ...moves].join();
  }

  #match(): void {
    const { game, node } = this.#study;
    // Where lines share moves, the one on the board has the last word.
    const pairs = this.#lines
      .filter(({ path, contents }) => path[0] === game.root && this.#contentsOf(path) === contents)
      .sort((a, b) => Number(a.path.includes(node)) - Number(b.path.includes(node)))
      .flatMap(({ path, moves }) =>
        lineToReview(game, path).nodes.map((each, index) => [each, moves[index]] as const),
      );
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, never changed.
    this.#verdicts = new Map(pairs);
  }
}
