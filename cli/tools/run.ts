import type { Backend, Engine, PositionQuery } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { subjectOf } from '../../lib/records/puzzle.ts';
import { findBalance } from '../../lib/tools/balance.ts';
import { listDefences } from '../../lib/tools/defences.ts';
import { gradeMoves } from '../../lib/tools/grade.ts';
import type { Cost, ToolControls, ToolRequest } from '../../lib/tools/job.ts';
import { nodeHost } from '../../platform/node/host.ts';
import type { RecordFlags } from '../flags.ts';
import { isFileOrLink } from '../record-argument.ts';
import { openGames } from '../record-file.ts';
import { StatusLine } from '../status-line.ts';
import { describeBalance, describeDefences, describeGrades } from './report.ts';

export interface ToolFlags extends RecordFlags {
  readonly ms?: number;
  readonly nodes?: number;
  readonly top?: number;
  readonly pair?: boolean;
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

export type ToolName = 'grade' | 'defend' | 'balance';

type Tool = (
  engine: Engine,
  request: ToolRequest,
  controls: ToolControls<Cost>,
  flags: ToolFlags,
) => Promise<[answer: Cost, lines: string[]]>;

const DEFAULT_MS = 10_000;

const TOOLS: Record<ToolName, Tool> = {
  async grade(engine, request, controls, { top }) {
    const all = await gradeMoves(engine, request, controls);
    const grades = { ...all, moves: all.moves.slice(0, top) };
    return [grades, describeGrades(grades)];
  },
  async defend(engine, request, controls) {
    const defences = await listDefences(engine, request, controls);
    return [defences, describeDefences(defences)];
  },
  async balance(engine, request, controls, { pair }) {
    const balance = await findBalance(engine, { ...request, stones: pair ? 2 : 1 }, controls);
    return [balance, describeBalance(balance)];
  },
};

async function readQuery(source: string, flags: RecordFlags): Promise<PositionQuery> {
  if (!isFileOrLink(source))
    return { position: source, rule: flags.rule ?? 'freestyle', size: flags.size };
  const games = await openGames(source, flags);
  const [game] = games;
  if (games.length > 1) console.error(`note: This is game 1 of ${games.length}; --game chooses.`);
  return { position: subjectOf(game), rule: game.rule };
}

export async function runTool(name: ToolName, source: string, flags: ToolFlags): Promise<void> {
  const { nodes, ms: timeMs = nodes ? undefined : DEFAULT_MS } = flags;
  const request = { ...(await readQuery(source, flags)), limits: { timeMs, nodes } };
  const engine = await createLocalEngine(nodeHost, { backend: flags.backend });
  const status = new StatusLine();
  const onProgress = (cost: Cost): void => {
    const share = Math.max(cost.ms / (timeMs ?? Infinity), cost.nodes / (nodes ?? Infinity));
    status.show(`Searching: ${Math.round(100 * share)}%`);
  };
  const controls = process.stderr.isTTY ? { onProgress } : {};
  const [answer, lines] = await TOOLS[name](engine, request, controls, flags);
  status.clear();
  console.log(
    flags.json ? JSON.stringify({ ...answer, ms: Math.round(answer.ms) }) : lines.join('\n'),
  );
}
