import { MAX_CHAPTERS } from '../../../lib/records/limits.ts';
import { setUpOf } from '../../../lib/records/positions.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import { lineOf, newNode, type GameTree, type TreeNode } from '../../../lib/records/tree.ts';
import { formatPosition, parseMoves, parsePosition } from '../../../lib/rules/notation.ts';
import { DEFAULT_SIZE, type Position } from '../../../lib/rules/position.ts';
import { isRule, type Rule } from '../../../lib/rules/rule.ts';
import {
  addressOf,
  type Address,
  type GamePath,
  type StudyPath,
} from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { PLAYED_GAMES } from '../games/game-store.ts';
import type { PlayedGame } from '../games/played-game.ts';
import { LAST_SETUP } from '../games/setup.ts';
import { explainSettingsError } from '../wording/settings-error.ts';
import type { CatalogueClient } from './catalogue-client.ts';
import { explainProblem } from './explain.ts';
import { FILES, type StoredFile } from './file-store.ts';
import { t } from './messages.ts';
import { nodesAt } from './place-in-game.ts';
import { treeOfPlayed } from './played-tree.ts';

/** A game to analyse or review, and where it came from. */
export interface Source {
  readonly game: GameTree;
  /** For a study or a link: all its games, of which `game` is one. */
  readonly chapters?: readonly GameTree[];
  /** What names it in an address. */
  readonly path: GamePath;
  /** From the root to the position that the address names after `@`, if it names one. */
  readonly shown?: readonly TreeNode[];
  readonly played?: PlayedGame;
  readonly file?: StoredFile & { readonly notes: FileNotes; readonly number: number };
}

/** A sentence says why there is none. */
type Loaded = Omit<Source, 'path'> | string;
type Dependencies = { store: Store; catalogue: CatalogueClient };

export function addressOfPosition(position: Position, rule: Rule): Address {
  return addressOf('analyse', `position/${rule}/${position.size}/${formatPosition(position)}`);
}

/** From the path of a study or a link, or of any of its chapters. The first needs no number. */
export function pathOfChapter(path: GamePath, index: number): StudyPath {
  return [...path.split('/', 2), ...(index > 0 ? [index + 1] : [])].join('/') as StudyPath;
}

async function fromPlayed(store: Store, id: string): Promise<Loaded> {
  const played = await store.get(PLAYED_GAMES, id);
  return played ? { game: treeOfPlayed(played), played } : t.missing;
}

async function fromFile(
  { store, catalogue }: Dependencies,
  id: string,
  number: number,
  isStudy: boolean,
): Promise<Loaded> {
  const file = await store.get(FILES, id);
  if (!file) return t.missing;
  const read = await catalogue.read(file);
  if (!read.ok) return explainProblem(read.error);
  if (isStudy && file.games > MAX_CHAPTERS) return t.tooManyChapters(MAX_CHAPTERS);
  const indices = isStudy ? Array.from({ length: file.games }, (_, index) => index) : [];
  const found = await Promise.all(indices.map((index) => catalogue.game(file, index)));
  const chapters = isStudy ? found.filter((each) => each !== undefined) : undefined;
  const game = chapters ? chapters[number - 1] : await catalogue.game(file, number - 1);
  return game ? { game, chapters, file: { ...file, notes: read.value, number } } : t.noSuchNumber;
}

function fromNotation(rule: string, size: number, notation: string): Loaded {
  if (!isRule(rule)) return explainSettingsError({ code: 'bad-rule' });
  const [position, moves] = [parsePosition(notation, size), parseMoves(notation, size)];
  if (!position.ok) return explainSettingsError({ code: 'bad-board', cause: position.error });
  const root = moves.ok
    ? lineOf(moves.value)
    : { ...newNode(), notes: { setUp: setUpOf(position.value) } };
  return { game: { size, rule, info: {}, root } };
}

async function load(uses: Dependencies, path: string): Promise<Loaded> {
  const [kind, first = '', second = '1', ...rest] = path.split('/');
  const { rule, size } = uses.store.value(LAST_SETUP).current.settings;
  const number = parseInt(second || '1');
  try {
    if (kind === '') return fromNotation(rule, size, '');
    if (kind === 'game') return await fromPlayed(uses.store, first);
    if (kind === 'file' || kind === 'study')
      return await fromFile(uses, first, number, kind === 'study');
    if (kind === 'position') return fromNotation(first, Number(second), decodeURI(rest.join('/')));
    if (kind === 'book')
      return fromNotation(first, DEFAULT_SIZE, decodeURI(path.split('/')[2] ?? ''));
    if (kind !== 'link') return t.missing;
    const link = await uses.catalogue.link(first);
    if (!link.ok) return explainProblem(link.error);
    const game = link.value[number - 1];
    return game ? { game, chapters: link.value } : t.noSuchNumber;
  } catch {
    return t.readFailed;
  }
}

/** The argument is a `GamePath`, with or without `@PLACE`, unless a person mistyped it. */
export async function loadSource(uses: Dependencies, argument: string): Promise<Source | string> {
  // A sentence's full stop often ends up in the address.
  const [, path, place] = /^(.*?)(?:@(\w+)\W*)?$/s.exec(argument) ?? [];
  const loaded = await load(uses, path);
  if (typeof loaded === 'string') return loaded;
  const shown = place ? nodesAt(loaded.game, place) : undefined;
  return place && !shown ? t.noSuchLine : { ...loaded, path: path as GamePath, shown };
}
