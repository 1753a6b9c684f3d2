import { isBoardSize } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import type { Detect } from './charset-names.ts';
import { cutImpossibleMoves } from './cut-impossible.ts';
import { square, type Extent } from './grid.ts';
import { MAX_EXPANSION, MAX_GAMES, MAX_NODES, MAX_NODES_IN_FILE, MAX_WARNINGS } from './limits.ts';
import { excerpt, refuse, type Place } from './problems.ts';
import type { RecordWarning, RecordWarningCode } from './problems.ts';
import { ruleNamedBy } from './rule-names.ts';
import type { Settings } from './settings.ts';
import type { GameInfo, GameTree, TreeNode } from './tree.ts';

export interface ReadOptions {
  /** The file's name. Its extension is only a hint. */
  readonly name?: string;
  /** These two are used where the file does not say. */
  readonly size?: number;
  readonly rule?: Rule;
  readonly charset?: string;
  /** @internal Names the character set of doubtful text, which is otherwise read as GB18030. */
  readonly detect?: Detect;
  /** @internal Whether each line of a move list is a game, however short the lines are. */
  readonly gamePerLine?: boolean;
  /** Called now and then with the share that has been read, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** What the file left open, and the value that was used for it. */
export interface Guesses {
  size?: number;
  rule?: Rule;
  charset?: string;
}

/** A game as a reader found it. */
export interface FoundGame {
  readonly extent: Extent;
  readonly rule: { readonly stated: Rule } | { readonly likely: Rule };
  readonly info: GameInfo;
  readonly root: TreeNode;
}

const PROGRESS_STEP = 0.02;

/** The state of reading one file. It settles guesses, enforces the limits and checks each game. */
export class ReadContext {
  guesses: Guesses = {};
  readonly warnings: RecordWarning[] = [];
  moreWarnings: number = 0;
  games: number = 0;
  readonly options: ReadOptions;
  readonly #onGame: (game: GameTree) => void;
  #nodesInFile = 0;
  #nodesInGame = 0;
  #expansion = 0;
  #reportedShare = 0;
  /** What a line above the games has stated. It holds until another line changes it. */
  #stated: { rule?: Rule; extent?: Extent } = {};
  /** The file of an archive that is being read, and its share of the whole. */
  #part: { file?: string; start: number; length: number } = { start: 0, length: 1 };

  constructor(options: ReadOptions, onGame: (game: GameTree) => void) {
    this.options = options;
    this.#onGame = onGame;
  }

  enterFile(file: string, start: number, length: number): void {
    this.#part = { file, start, length };
    this.progress(0);
  }

  /** Returns what takes back the guesses and warnings of a reading that comes to nothing. */
  startReading(): () => void {
    const [guesses, warnings, more] = [
      { ...this.guesses },
      this.warnings.length,
      this.moreWarnings,
    ];
    [this.#stated, this.#nodesInGame] = [{}, 0];
    return () =>
      void ([this.guesses, this.warnings.length, this.moreWarnings] = [guesses, warnings, more]);
  }

  /** Uses these for the games that follow, where their format has no place for a rule or a size. */
  heed({ rule, size }: Settings, place: Place = {}): void {
    if (rule) this.#stated.rule = this.ruleNamed(rule, place);
    if (size) this.#stated.extent = this.extentNamed(size, place);
  }

  ruleNamed(text: string, place: Place): Rule | undefined {
    const rule = ruleNamedBy(text);
    if (!rule) this.warn('unknown-rule', place, text);
    return rule;
  }

  /** From `19`, `19.0`, `19x19`, `19:19` or `19路`. */
  extentNamed(text: string, place: Place): Extent {
    const [, width, height = width] =
      /^(\d+)(?:\.0)?(?:\s*[x×*:]\s*(\d+))?\s*路?$/i.exec(text.normalize('NFKC')) ??
      refuse('bad-size', place, text);
    return this.statedExtent(Number(width), Number(height), place);
  }

  /** The board of a game that does not state its own. */
  guessExtent(likely: number): Extent {
    if (this.#stated.extent) return this.#stated.extent;
    const size = this.options.size ?? likely;
    if (!isBoardSize(size)) refuse('bad-size', {}, String(size));
    this.guesses.size ??= size;
    return square(size);
  }

  statedExtent(width: number, height: number, place: Place = {}): Extent {
    const written = `${width}×${height}`;
    if (!isBoardSize(width) || !isBoardSize(height)) refuse('bad-size', place, written);
    if (width !== height) this.warn('not-square', place, written);
    return { width, height };
  }

  warn(code: RecordWarningCode, place: Place = {}, found?: string): void {
    this.warnOf({ code, ...place, ...(found && { found: excerpt(found) }) });
  }

  warnOf(warning: RecordWarning): void {
    const { file } = this.#part;
    if (this.warnings.length === MAX_WARNINGS) this.moreWarnings++;
    else this.warnings.push(file ? { ...warning, file } : warning);
  }

  /** A reader of trees calls this before it makes nodes or marks, so that too many are never made. */
  countNodes(count: number): void {
    if ((this.#nodesInGame += count) > MAX_NODES) refuse('too-many-nodes');
  }

  /** Counts what a text of this length implies and does not spell out. See `MAX_EXPANSION`. */
  countExpansion(points: number, textLength: number): void {
    if ((this.#expansion += points) > MAX_EXPANSION + textLength) refuse('expands-too-far');
  }

  /** A reader that can count its games first calls this, so that too many are refused unread. */
  expectGames(count: number): void {
    if (count > MAX_GAMES) refuse('too-many-games');
  }

  progress(shareOfFile: number): void {
    const share = this.#part.start + this.#part.length * shareOfFile;
    if (share < this.#reportedShare + PROGRESS_STEP) return;
    this.#reportedShare = share;
    this.options.onProgress?.(share);
  }

  add({ extent, rule: own, info, root }: FoundGame): void {
    const rule = 'likely' in own && this.#stated.rule ? { stated: this.#stated.rule } : own;
    const { file } = this.#part;
    if (file && !info.title && !info.black && !info.white) info.title = file;
    this.expectGames(++this.games);
    const size = Math.max(extent.width, extent.height);
    const { rule: chosen } = this.options;
    const game: GameTree = {
      size,
      rule: 'stated' in rule ? rule.stated : (chosen ?? rule.likely),
      info,
      root,
    };
    if ('likely' in rule) this.guesses.rule ??= game.rule;
    if ('likely' in rule && !chosen) game.ruleIsGuess = true;
    const kept = cutImpossibleMoves(game, (code, move, found) =>
      this.warn(code, { game: this.games, move }, found),
    );
    this.#nodesInFile += Math.max(kept, this.#nodesInGame);
    this.#nodesInGame = 0;
    if (this.#nodesInFile > MAX_NODES_IN_FILE) refuse('too-many-nodes');
    this.#onGame(game);
  }
}
