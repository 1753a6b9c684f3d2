import { openingRulesFor, type OpeningRule } from '../../../lib/game/opening-rule.ts';
import type { Game } from '../../../lib/game/game.ts';
import type { SettingsError } from '../../../lib/game/settings.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { offersNotedIn } from '../../../lib/records/opening-notes.ts';
import { positionAlong } from '../../../lib/records/positions.ts';
import { colourToDecide, gameWithinOpening } from '../../../lib/records/rehearsal.ts';
import { mainPath, type GameTree, type TreeNode } from '../../../lib/records/tree.ts';
import { openingNamedBy } from '../../../lib/review/opening-plan.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Colour } from '../../../lib/rules/position.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import type { GameStarter } from './game-starter.ts';
import { LAST_SETUP, participantsOf } from './setup.ts';

type Dependencies = { store: Store; starter: Pick<GameStarter, 'start' | 'playOn'> };

interface Choices {
  readonly opponent: Opponent;
  /** `free` plays on from the position alone. */
  readonly opening?: OpeningRule;
  /** The colour that the person holds as the game starts. */
  readonly colour?: Colour;
  /** How many fifth moves were declared, if that comes before the position. */
  readonly offers?: number;
}

/** A place in a record from which to play an engine, under the opening rule if that is not over. */
export class StartingPoint {
  readonly #tree: GameTree;
  readonly #path: readonly TreeNode[];

  constructor(tree: GameTree, path: readonly TreeNode[]) {
    this.#tree = tree;
    this.#path = path;
  }

  /** The opening rules that allow the moves so far, and have steps left. */
  get openings(): OpeningRule[] {
    const { rule, size } = this.#tree;
    return openingRulesFor(rule, size).filter((opening) => this.gameUnder(opening));
  }

  get recordedOpening(): OpeningRule {
    return openingNamedBy(this.#tree.info.opening);
  }

  get recordedOffers(): number | undefined {
    const line = [...this.#path.slice(0, -1), ...mainPath(this.#path[this.#path.length - 1])];
    return offersNotedIn(line.slice(0, 6));
  }

  gameUnder(
    opening: OpeningRule,
    { colour, offers }: Omit<Choices, 'opponent'> = {},
  ): Game | undefined {
    if (this.#path.some(({ notes }) => notes?.setUp)) return undefined;
    const { rule, size } = this.#tree;
    const settings = { rule, size, opening, starter: colour === 'white' ? 1 : 0 } as const;
    const nodes = this.#path.filter(({ move }) => move);
    return gameWithinOpening(settings, nodes, offers ?? this.recordedOffers);
  }

  usualColour(opening: OpeningRule): Colour {
    const game = this.gameUnder(opening);
    return game ? colourToDecide(game) : positionAlong(this.#tree.size, this.#path).toMove;
  }

  /** It answers why there can be no such game, if so. */
  play({ store, starter }: Dependencies, choices: Choices): SettingsError | undefined {
    const { opponent, offers, opening = this.recordedOpening } = choices;
    const { colour = this.usualColour(opening) } = choices;
    const last = store.value(LAST_SETUP).current;
    const participants = participantsOf({
      ...last,
      mode: 'engine',
      opponents: [opponent, opponent],
    });
    const game = this.gameUnder(opening, { colour, offers });
    if (game) return void starter.playOn({ participants }, game);
    const { rule, size } = this.#tree;
    const position = positionAlong(size, this.#path);
    const setUp = formatPosition(position);
    return starter.start(
      { rule, size, setUp, starter: colour === position.toMove ? 0 : 1 },
      participants,
    );
  }
}
