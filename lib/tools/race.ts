import { bestFirst } from '../base/best-first.ts';
import { clamp } from '../base/clamp.ts';
import { isAssessed, type Assessment, type Entry } from './assess.ts';
import type { Job } from './job.ts';

/** Each search of an entry is this much larger than its last. */
export const GROWTH = 3;
const LEAST_FIRST_NODES = 30;
const MOST_FIRST_NODES = 1500;
/** The first look at all the entries takes about this share of the limits, at most. */
const FIRST_LOOK_SHARE = 0.3;

interface Race<Each extends Entry> {
  /** Likeliest first, because a short limit may not reach them all. */
  readonly entries: readonly Each[];
  /** How many of the best share the largest searches. */
  readonly leaders: number;
  readonly meritOf: (assessment: Assessment) => number;
  /** Updates the entry's assessment and effort. */
  readonly examine: (entry: Each, nodes: number) => Promise<void>;
}

/** Behind the leaders, an entry's share falls with the square of its rank, but never to nothing. */
function mostNeglected<Each extends Entry>({
  entries,
  leaders,
  meritOf,
}: Race<Each>): Each | undefined {
  const ranked = bestFirst(entries.filter(isAssessed), ({ assessment }) => meritOf(assessment));
  const open = ranked
    .map((entry, rank) => ({ entry, had: entry.effort * Math.max(1, (rank + 1) / leaders) ** 2 }))
    .filter(({ had }) => had < Infinity);
  return bestFirst(open, ({ had }) => -had).at(0)?.entry;
}

/** Looks at every entry briefly, and then ever longer at the best, until the job is over. */
export async function runRace<Each extends Entry>(job: Job, race: Race<Each>): Promise<void> {
  const { entries, examine } = race;
  const share = (job.nodesLeft * FIRST_LOOK_SHARE) / entries.length;
  const firstNodes = clamp(Math.floor(share), LEAST_FIRST_NODES, MOST_FIRST_NODES);
  for (const entry of entries) {
    if (job.isOver) return;
    await examine(entry, firstNodes);
  }
  while (!job.isOver) {
    const entry = mostNeglected(race);
    if (!entry) return;
    await examine(entry, entry.effort * GROWTH);
  }
}
