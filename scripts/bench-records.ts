/** Makes large files, and measures the whole of `wuzi convert FILE --to moves` on each. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeProblem } from '../lib/records/problems.ts';
import { addChild, newNode, type GameTree, type TreeNode } from '../lib/records/tree.ts';
import { writeRecords } from '../lib/records/write.ts';
import { allPoints } from '../lib/rules/point.ts';

const POINTS = allPoints(15);
const BRANCHES = 3;
const MOVES_IN_GAME = 45;

/** Every node has three replies, and one in twenty has a comment. */
function library(count: number, format: 'lib' | 'sgf'): Uint8Array {
  const nodes: TreeNode[] = [newNode()];
  const depths = [0];
  for (let index = 1; index < count; index++) {
    const parent = Math.floor((index - 1) / BRANCHES);
    const depth = (depths[index] = depths[parent] + 1);
    const node = newNode(
      POINTS[BRANCHES * depth + (index % BRANCHES)],
      depth % 2 ? 'black' : 'white',
    );
    if (index % 20 === 0) node.notes = { comment: `第 ${index} 手` };
    nodes.push(addChild(nodes[parent], node));
  }
  const game: GameTree = { size: 15, rule: 'renju', info: {}, root: nodes[0] };
  const written = writeRecords([game], format);
  if (!written.ok) throw new Error(describeProblem(written.error));
  return written.value.bytes;
}

function database(count: number): string {
  const each = (length: number, write: (id: number) => string): string =>
    Array.from({ length }, (_, id) => write(id)).join('\n');
  const moves = (id: number): string =>
    each(MOVES_IN_GAME, (move) => POINTS[(id + 7 * move) % POINTS.length]).replaceAll('\n', ' ');
  const players = each(5000, (id) => `<player id="${id}" name="Player" surname="${id}"/>`);
  const games = each(
    count,
    (id) =>
      `<game id="${id}" rule="1" black="${id % 5000}" white="${(7 * id) % 5000}" bresult="1" swap="R"><move>${moves(id)}</move></game>`,
  );
  return `<database><rules><rule id="1" name="RIF"/></rules><players>${players}</players><games>${games}</games></database>`;
}

/** Node reports its own peak memory as it exits. */
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

function measure(path: string): { outcome: string; ms: number; peakMb: number } {
  const start = performance.now();
  const args = ['--import', REPORT_PEAK, 'dist/cli/wuzi.js', 'convert', path, '--to', 'moves'];
  const { status, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const peakMb = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
  return {
    outcome: status === 0 ? 'read' : 'refused',
    ms: Math.round(performance.now() - start),
    peakMb,
  };
}

const FILES: Record<string, () => Uint8Array | string> = {
  'lib, 500,000 nodes': () => library(500_000, 'lib'),
  'lib, 1,000,000 nodes': () => library(1_000_000, 'lib'),
  'lib, 2,000,000 nodes': () => library(2_000_000, 'lib'),
  'lib, 4,100,000 nodes': () => library(4_100_000, 'lib'),
  'SGF, 1,000,000 nodes': () => library(1_000_000, 'sgf'),
  'rif, 50,000 games': () => database(50_000),
  'rif, 100,000 games': () => database(100_000),
  'rif, 200,000 games': () => database(200_000),
};

const [path, name] = process.argv.slice(2);
if (name) {
  writeFileSync(path, FILES[name]());
} else {
  const folder = mkdtempSync(join(tmpdir(), 'wuzi-'));
  const file = join(folder, 'record');
  const rows = Object.keys(FILES).map((each) => {
    // A child's peak memory starts from its parent's, so the files are made in children too.
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], file, each]);
    return [each, measure(file)];
  });
  rmSync(folder, { recursive: true });
  console.table(Object.fromEntries(rows));
}
