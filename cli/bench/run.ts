import type { Backend } from '../../lib/engine/api.ts';
import { supportedBackends } from '../../lib/engine/backends.ts';
import { type BenchResult, runBench } from '../../lib/engine/bench.ts';
import { createEngine } from '../../platform/node/create-engine.ts';
import { StatusLine } from '../status-line.ts';

export interface BenchFlags {
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

type Row = Pick<BenchResult, 'backend' | 'nodes' | 'ms'>;

function formatTable(rows: readonly Row[]): string {
  const speedOf = ({ nodes, ms }: Row): number => (1000 * nodes) / ms;
  const slowest = Math.min(...rows.map(speedOf));
  const cells = rows.map((row) => [
    row.backend,
    String(row.nodes),
    row.ms.toFixed(0),
    speedOf(row).toFixed(0),
    `${(speedOf(row) / slowest).toFixed(2)}×`,
  ]);
  return [['backend', 'nodes', 'ms', 'nodes/s', 'speed-up'], ...cells]
    .map(([name, ...figures]) => name.padEnd(7) + figures.map((cell) => cell.padStart(11)).join(''))
    .join('\n');
}

export async function benchBackends({ backend, json }: BenchFlags): Promise<void> {
  const status = new StatusLine();
  const rows: Row[] = [];
  for (const name of backend ? [backend] : supportedBackends()) {
    const engine = await createEngine({ backend: name });
    const onProgress = (done: number, total: number): void =>
      status.show(`${engine.backend}: ${done} of ${total} searches`);
    const { nodes, ms } = await runBench(engine, { onProgress });
    rows.push({ backend: engine.backend, nodes, ms: Math.round(ms * 10) / 10 });
    await engine.dispose();
  }
  status.clear();
  console.log(json ? JSON.stringify(rows) : formatTable(rows));
  if (rows.some(({ nodes }) => nodes !== rows[0].nodes)) {
    throw new Error('The builds searched different numbers of nodes, so one of them is faulty.');
  }
}
