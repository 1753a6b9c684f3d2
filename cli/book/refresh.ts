import { isProven } from '../../lib/engine/lines.ts';
import { type Analyst, type Job, LEAF_NODES } from './analyst.ts';
import { subjectsByInterest } from './interest.ts';
import type { Entry, Tree } from './tree.ts';

/** A proof holds whatever the weights, and a move that became a branch has its value from below. */
export function markStale(tree: Tree): void {
  for (const entry of tree.entries()) {
    const isSettled = isProven(entry.score) || isProven(entry.restScore);
    entry.isStale = entry.restMove !== undefined && !isSettled;
  }
}

/** The stale searches again, where the most effort went first, and neighbours together to share the table. */
export function refreshJobs(analyst: Analyst): Job[] {
  const jobs: Job[] = [];
  const seen = new Set<Entry>();
  const visit = (entry: Entry): void => {
    if (seen.has(entry)) return;
    seen.add(entry);
    for (const branch of entry.branches) visit(branch.entry);
    if (!entry.isStale) return;
    jobs.push(() => analyst.searchRest(entry, Math.min(entry.restNodes, LEAF_NODES)));
  };
  const subjects = subjectsByInterest(analyst).sort((a, b) => b.nodes - a.nodes);
  [...subjects, ...analyst.tree.roots].forEach(visit);
  return jobs;
}
