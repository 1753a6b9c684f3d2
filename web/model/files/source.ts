import { bySeat } from '../../../lib/game/seat.ts';
import { treeOfGame } from '../../../lib/records/from-game.ts';
import { readLink } from '../../../lib/records/link.ts';
import { setUpOf } from '../../../lib/records/positions.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import { lineOf, newNode, type GameTree } from '../../../lib/records/tree.ts';
import { formatPosition, parseMoves, parsePosition } from '../../../lib/rules/notation.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { isRule, type Rule } from '../../../lib/rules/rule.ts';
import { loadRecord } from '../games/game-store.ts';
import type { PlayedGame } from '../games/played-game.ts';
import { lastSetup } from '../games/setup.ts';
import { seatName } from '../players/names.ts';
import { explainSettingsError } from '../wording/settings-error.ts';
import { gameIn, readFile } from './catalogue-client.ts';
import { explainProblem } from './explain.ts';
import { findFile, type StoredFile } from './file-store.ts';
import { t } from './messages.ts';

/** A game to analyse or review, and where it came from. */
export interface Source {
  readonly game: GameTree;
  /** The number of the move to show first, if the address gives one. */
  readonly move?: number;
  readonly played?: PlayedGame;
  readonly file?: StoredFile & { readonly notes: FileNotes; readonly number: number };
}

/** A sentence says why there is none. */
type Loaded = Source | string;

export function pathOfPosition(position: Position, rule: Rule): string {
  return `/analyse/position/${rule}/${position.size}/${formatPosition(position)}`;
}

async function fromPlayed(id: string): Promise<Loaded> {
  const played = await loadRecord(id);
  if (!played) return t.missing;
  const names = bySeat((seat) => seatName(played.participants, seat));
  return { game: treeOfGame(played.game, names), played };
}

async function fromFile(id: string, number: number): Promise<Loaded> {
  const file = await findFile(id);
  if (!file) return t.missing;
  const read = await readFile(file);
  if (!read.ok) return explainProblem(read.error);
  const game = await gameIn(file, number - 1);
  return game ? { game, file: { ...file, notes: read.value, number } } : t.missing;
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

async function load(address: string): Promise<Loaded> {
  const [kind, first = '', second = '1', ...rest] = address.split('/');
  const { rule, size } = lastSetup.current.settings;
  try {
    if (kind === '') return fromNotation(rule, size, '');
    if (kind === 'game') return await fromPlayed(first);
    if (kind === 'file' || kind === 'study') return await fromFile(first, Number(second));
    if (kind === 'position') return fromNotation(first, Number(second), decodeURI(rest.join('/')));
    if (kind !== 'link') return t.missing;
    const link = readLink(first);
    return link.ok ? { game: link.value } : explainProblem(link.error);
  } catch {
    return t.readFailed;
  }
}

/** The address is what follows `#/analyse/` or `#/review/`. docs/study.md lists its forms. */
export async function loadSource(address: string): Promise<Loaded> {
  const [, place, move] = /^(.*?)(?:@(\d+))?$/s.exec(address) ?? [];
  const loaded = await load(place);
  return typeof loaded === 'string' || !move ? loaded : { ...loaded, move: Number(move) };
}
