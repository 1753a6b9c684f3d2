import * as v from 'valibot';
import { fnv1a } from '../../../lib/base/hash.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Kind } from '../../base/storage/kind.ts';
import { joinFindings, type Findings, type RatedLine } from './findings.ts';

// Positions are spread by their hash over a fixed number of records, called pages. So finding one
// takes one small read, a full page drops its own oldest positions with no index to consult, and a
// backup has thousands of records to restore instead of hundreds of thousands.

export const PAGE_COUNT = 2048;
/** Measured as JSON, which is what a backup holds. */
export const MOST_BYTES_IN_PAGE = 24_000;
export const MOST_MEGABYTES = Math.ceil((PAGE_COUNT * MOST_BYTES_IN_PAGE) / 1e7) * 10;

/** More of a line than this is seldom what would be played. */
const MOST_MOVES_IN_LINE = 12;

const lineSchema = v.tuple([
  v.pipe(v.string(), v.regex(/^([a-v][1-9]\d?)+$/)),
  v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  v.pipe(v.number(), v.integer()),
]);
const linesSchema = v.array(lineSchema);

const entrySchema = v.object({
  key: v.string(),
  /** Its depth, its lines, whether the other moves lose, and its engine. */
  search: v.optional(v.tuple([v.number(), linesSchema, v.boolean(), v.number()])),
  /** Its nodes, its lines and its engine. */
  grading: v.optional(v.tuple([v.number(), linesSchema, v.number()])),
  proofs: v.optional(linesSchema),
});

/** Its moves, its win rate, and the plies to a proven end or 0. */
type StoredLine = v.InferOutput<typeof lineSchema>;
type Entry = v.InferOutput<typeof entrySchema>;

/** The position that was analysed last comes first. */
export interface Page {
  readonly entries: readonly Entry[];
}

export const EMPTY_PAGE: Page = { entries: [] };

function storedLine({ moves, winRate, winIn = 0 }: RatedLine): StoredLine {
  return [moves.slice(0, MOST_MOVES_IN_LINE).join(''), Math.round(1000 * winRate) / 1000, winIn];
}

function readLine([moves, winRate, winIn]: StoredLine): RatedLine {
  return { moves: moves.split(/(?=[a-z])/) as Point[], winRate, ...(winIn !== 0 && { winIn }) };
}

export function entryOf(key: string, { search, grading, proofs }: Findings): Entry {
  return {
    key,
    ...(search && {
      search: [search.depth, search.lines.map(storedLine), search.othersLose, search.engine],
    }),
    ...(grading && { grading: [grading.nodes, grading.lines.map(storedLine), grading.engine] }),
    ...(proofs.length > 0 && { proofs: proofs.map(storedLine) }),
  };
}

function readEntry({ search, grading, proofs = [] }: Omit<Entry, 'key'>): Findings {
  return {
    search: search && {
      depth: search[0],
      lines: search[1].map(readLine),
      othersLose: search[2],
      engine: search[3],
    },
    grading: grading && { nodes: grading[0], lines: grading[1].map(readLine), engine: grading[2] },
    proofs: proofs.map(readLine),
  };
}

export function pageIdOf(key: string): string {
  // The low bits of this hash depend only on the low bits of each character.
  return String(Math.floor((fnv1a(key) / 2 ** 32) * PAGE_COUNT));
}

export function findingsIn({ entries }: Page, key: string): Findings {
  return readEntry(entries.find((entry) => entry.key === key) ?? {});
}

function asManyAsFit(entries: readonly Entry[]): Page {
  let bytes = 0;
  const fits = (entry: Entry): boolean =>
    (bytes += JSON.stringify(entry).length + 1) <= MOST_BYTES_IN_PAGE;
  return { entries: entries.filter(fits) };
}

export function withFindings(page: Page, key: string, added: Findings): Page {
  const entry = entryOf(key, joinFindings(added, findingsIn(page, key)));
  return asManyAsFit([entry, ...page.entries.filter((each) => each.key !== key)]);
}

export const ANALYSIS_PAGES: Kind<Page> = {
  name: 'findings',
  schema: v.object({ entries: v.array(entrySchema) }),
  // A backup's positions take only the room that is left.
  merge(kept, restored) {
    const others = new Map(restored.entries.map((entry) => [entry.key, entry]));
    const joined = kept.entries.map((entry) => {
      const other = others.get(entry.key);
      others.delete(entry.key);
      return other ? entryOf(entry.key, joinFindings(readEntry(entry), readEntry(other))) : entry;
    });
    const page = asManyAsFit([...joined, ...others.values()]);
    return page.entries.length < joined.length ? kept : page;
  },
};
