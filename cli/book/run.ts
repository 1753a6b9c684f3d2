import { existsSync } from 'node:fs';
import { fnv1a } from '../../lib/base/hash.ts';
import { isFair } from '../../lib/book/book.ts';
import { BOOK_RULES, type BookRule } from '../../lib/book/scope.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { hold } from '../hold.ts';
import { readWhole } from '../input-file.ts';
import { StatusLine } from '../status-line.ts';
import { writeWhole } from '../write-whole.ts';
import { growBook } from './grow.ts';
import { markStale } from './refresh.ts';
import { decodeTrees, encodeTrees } from './tree-file.ts';
import type { Tree } from './tree.ts';

export interface GrowFlags {
  readonly meganodes: number;
  readonly rule?: BookRule;
  readonly weights?: string;
  readonly refresh?: boolean;
}

/** Holds the searches of one study, and is small enough to be quick. */
const HASH_MB = 8;

function summarise(trees: ReadonlyMap<Rule, Tree>, bytes: number): string {
  const entries = [...trees.values()].flatMap((tree) => tree.entries());
  const stale = entries.filter(({ isStale }) => isStale).length;
  const fair = [...trees].map(
    ([rule, tree]) => `${tree.withStones(3).filter(isFair).length} ${rule}`,
  );
  const size = `${entries.length} positions${stale > 0 ? ` (${stale} to refresh)` : ''}`;
  return `${size} in ${Math.ceil(bytes / 1000)} KB; fair openings: ${fair.join(', ')}`;
}

export async function growBookFile(path: string, flags: GrowFlags): Promise<void> {
  const { meganodes, rule, refresh } = flags;
  const weights = flags.weights ? readWhole(flags.weights) : await nodeHost.loadWeights();
  const engine = await createLocalEngine(nodeHost, { weights, hashMb: HASH_MB });
  const release = hold(path);
  const saved = existsSync(path) ? decodeTrees(readWhole(path)) : undefined;
  const trees = new Map(saved?.trees);
  const weightsId = saved && !refresh ? saved.weightsId : fnv1a(weights);
  if (weightsId !== saved?.weightsId) trees.forEach(markStale);

  const status = new StatusLine();
  let summary = '';
  const onRound = (spent: number): void => {
    const file = encodeTrees({ weightsId, trees });
    writeWhole(path, file);
    summary = summarise(trees, file.length);
    status.show(`${Math.floor(spent / 1e6)} of ${meganodes} million nodes; ${summary}`);
  };
  const rules = rule ? [rule] : BOOK_RULES;
  await growBook(engine, trees, { rules, nodes: meganodes * 1e6, refresh, onRound });
  status.clear();
  release();
  console.log(summary);
}
