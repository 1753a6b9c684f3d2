import { bestFirst } from '../../lib/base/best-first.ts';
import type { BookRule } from '../../lib/book/scope.ts';
import type { Engine } from '../../lib/engine/api.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { Analyst, type Job } from './analyst.ts';
import { fairOpeningJobs } from './fair-openings.ts';
import { frameJobs } from './frame.ts';
import { isUnsettled } from './frontier.ts';
import { subjectsByInterest } from './interest.ts';
import { refreshJobs } from './refresh.ts';
import { Tree } from './tree.ts';

/** After this many nodes the values are backed up, the book is saved and the work is planned anew. */
const ROUND_NODES = 15_000_000;

/** Each rule's share of the nodes. Renju's openings are by far the most studied. */
const SHARES: Record<BookRule, number> = { renju: 0.8, freestyle: 0.1, standard: 0.1 };

export interface Growth {
  readonly rules: readonly BookRule[];
  readonly nodes: number;
  readonly refresh?: boolean;
  /** Called whenever the trees are fit to be saved. */
  readonly onRound: (spent: number) => void;
}

function nextJobs(analyst: Analyst, trees: readonly Tree[], { refresh }: Growth): Job[] {
  const urgent = [
    refresh ? refreshJobs(analyst) : [],
    frameJobs(analyst),
    fairOpeningJobs(analyst, trees),
  ].find((jobs) => jobs.length > 0);
  return urgent ?? subjectsByInterest(analyst).map((subject) => () => analyst.study(subject));
}

/** A change reaches other positions by transposition, and may leave them without a best move. */
async function settle(analyst: Analyst): Promise<void> {
  for (;;) {
    analyst.tree.backUpAll();
    const unsettled = analyst.tree.entries().filter(isUnsettled);
    if (unsettled.length === 0) return;
    for (const entry of unsettled) await analyst.searchRest(entry, entry.restNodes);
  }
}

/** Grows the trees in place. All of its state is in them, so a saved book resumes where it was. */
export async function growBook(
  engine: Engine,
  trees: Map<Rule, Tree>,
  growth: Growth,
): Promise<void> {
  const workers = growth.rules.map((rule) => {
    const tree = trees.get(rule) ?? new Tree();
    trees.set(rule, tree);
    return { analyst: new Analyst(engine, rule, tree), share: SHARES[rule] };
  });
  const spent = (): number => workers.reduce((sum, { analyst }) => sum + analyst.spent, 0);
  while (spent() < growth.nodes) {
    const [{ analyst }] = bestFirst(workers, (each) => -each.analyst.spent / each.share);
    const end = Math.min(growth.nodes, spent() + ROUND_NODES);
    for (const job of nextJobs(analyst, [...trees.values()], growth)) {
      if (spent() >= end) break;
      await job();
    }
    await settle(analyst);
    growth.onRound(spent());
  }
}
