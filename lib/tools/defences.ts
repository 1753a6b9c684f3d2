import { bestFirst } from '../base/best-first.ts';
import type { SolveMode } from '../engine/api.ts';
import { worthOf } from '../engine/worth.ts';
import type { Point } from '../rules/point.ts';
import { afterMove } from '../rules/position.ts';
import { effectOf, type Effect } from '../solver/stopping-moves.ts';
import { isAssessed, reassess } from './assess.ts';
import { choicesIn } from './candidates.ts';
import { entryFor, pointsOfEntries, type Grade, type MoveEntry } from './grade.ts';
import { Job, type Cost, type ToolControls, type ToolEngine, type ToolRequest } from './job.ts';
import { runRace } from './race.ts';

export interface Defence extends Grade {
  /**
   * `stops`: the opponent is proven to have no win of the threat's mode left. `delays`: a four,
   * after whose block the threat is proven to stand. `unknown`: neither, or there is no threat.
   */
  readonly effect: Exclude<Effect, 'loses'>;
}

export interface Defences extends Cost {
  /** What the opponent would have after a pass. `none` is proven for wins by threats too. */
  readonly threat: {
    readonly result: 'win' | 'none' | 'unknown';
    readonly mode: SolveMode;
    readonly line: readonly Point[];
  };
  /** The moves that were searched and not refuted, best first. A longer search may refute more. */
  readonly defences: readonly Defence[];
  /** The moves that are proven to lose. */
  readonly losing: readonly Point[];
  /** The legal moves that have not been looked at yet. */
  readonly ungraded: readonly Point[];
}

interface DefenceEntry extends MoveEntry {
  effect: Effect;
}

/** The search for a threat gets this share of the limits, since a quiet position would take all. */
const THREAT_SHARE = 0.3;
const MOST_THREAT_NODES = 500_000;
/** While the solver has not decided a move, it gets most of the move's nodes. */
const GRADING_SHARE = 0.25;

async function findThreat(job: Job): Promise<Defences['threat']> {
  const passed = afterMove(job.position, 'pass');
  const nodes = Math.min(MOST_THREAT_NODES, job.nodesLeft * THREAT_SHARE);
  const byFours = await job.solve(passed, 'vcf', nodes, true);
  if (byFours.result === 'win') return { result: 'win', mode: 'vcf', line: byFours.line };
  const { result, line } = await job.solve(passed, 'vct', nodes);
  return { result, mode: 'vct', line };
}

function describe(entries: readonly DefenceEntry[]): Omit<Defences, 'threat' | keyof Cost> {
  const defences = entries
    .filter(isAssessed)
    .flatMap(({ choice, assessment, effect }) =>
      effect === 'loses' ? [] : { ...choice, ...assessment, effect },
    );
  return {
    defences: bestFirst(defences, worthOf),
    losing: pointsOfEntries(entries.filter(({ effect }) => effect === 'loses')),
    ungraded: pointsOfEntries(
      entries.filter((each) => each.effect !== 'loses' && !each.assessment),
    ),
  };
}

/** Tries to refute every legal move, and grades those that are left. */
export async function listDefences(
  engine: ToolEngine,
  request: ToolRequest,
  { signal, onProgress }: ToolControls<Defences> = {},
): Promise<Defences> {
  const job = new Job(engine, request, signal);
  const { position, rule } = job;
  const choices = await choicesIn(job, position, 'anywhere');
  const entries = choices.map((each): DefenceEntry => ({ ...entryFor(each), effect: 'unknown' }));
  const threat = await findThreat(job);
  const report = (): Defences => ({ threat, ...describe(entries), ...job.cost });

  async function examine(entry: DefenceEntry, nodes: number): Promise<void> {
    if (threat.result === 'win' && entry.effect === 'unknown') {
      entry.effect = await effectOf(
        {
          position,
          rule,
          line: threat.line,
          solve: async (attacked) => (await job.solve(attacked, threat.mode, nodes)).result,
        },
        entry.choice.move,
      );
    }
    if (entry.effect !== 'loses') {
      const isOpen = threat.result === 'win' && entry.effect === 'unknown';
      await reassess(job, entry, isOpen ? nodes * GRADING_SHARE : nodes);
      entry.effort = Math.max(entry.effort, nodes);
    }
    if (entry.effect === 'loses' || (entry.assessment?.winIn ?? 0) < 0)
      Object.assign(entry, { effect: 'loses', assessment: undefined, effort: Infinity });
    job.report(onProgress, report);
  }

  // The worst moves are the ones to refute, so they get as much as the best.
  await runRace(job, { entries, leaders: entries.length, meritOf: worthOf, examine });
  return report();
}
