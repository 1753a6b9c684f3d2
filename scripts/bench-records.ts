/**
 * Makes large and hostile inputs, and measures the processor time and peak memory of a whole process
 * that answers each. An argument chooses the rows whose names contain it.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { fnv1a } from '../lib/base/hash.ts';
import { unwrap } from '../lib/base/result.ts';
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_MB } from '../lib/records/limits.ts';
import { describeProblem } from '../lib/records/problems.ts';
import { addChild, newNode, type GameTree, type TreeNode } from '../lib/records/tree.ts';
import { writeRecords } from '../lib/records/write.ts';
import { allPoints } from '../lib/rules/point.ts';

const POINTS = allPoints(15);
const BRANCHES = 3;
const MOVES_IN_GAME = 45;

/** Every node has three replies, and one in twenty has a comment. */
function variations(count: number, format: 'lib' | 'sgf'): Uint8Array {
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
  return unwrap(writeRecords([game], format), describeProblem).bytes;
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

function moveList(games: number, length: number, separator: string): string {
  const line = (id: number): string =>
    Array.from({ length }, (_, move) => POINTS[(id + 7 * move) % POINTS.length]).join(separator);
  return Array.from({ length: games }, (_, id) => `${line(id)}\n`).join('');
}

function link(sgf: string): string {
  const data = deflateRawSync(sgf, { level: 9 }).toString('base64url');
  return `1.${fnv1a(data).toString(36)}.${data}`;
}

/** Text that packs to about half, which is among the slowest to unpack. */
const denseText = (megabytes: number): Buffer =>
  Buffer.from(randomBytes(megabytes * 2 ** 19).toString('hex'));

const joinedGzip = (megabytes: number): Uint8Array =>
  Buffer.concat(Array<Buffer>(megabytes).fill(gzipSync(denseText(1))));

/** Its directory states a size that is just within the limit. */
function lyingZip(): Uint8Array {
  const zip = Buffer.from(zipSync({ 'a.txt': denseText(MAX_ARCHIVE_MB + 2) }, { level: 1 }));
  zip.writeUInt32LE(MAX_ARCHIVE_BYTES, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const MARKS = `(;SZ[22]${'(;TR[aa:vv])'.repeat(87_000)})`;

/** A process exits with 1 if it refuses its input. */
function program(module: string, call: string): string[] {
  const imports = `import * as it from './dist/lib/${module}.js'; import * as fs from 'node:fs';`;
  const input = 'const bytes = fs.readFileSync(process.argv[1]);';
  return ['--input-type=module', '--eval', `${imports} ${input} process.exit(+!it.${call}.ok)`];
}

const READERS = {
  convert: ['dist/cli/wuzi.js', 'convert', '--to=moves'],
  readRecords: program('index', 'readRecords(bytes)'),
  readLink: program('records/link', 'readLink(String(bytes))'),
};

const BOTH = ['convert', 'readRecords'] as const;
type Input = [
  name: string,
  make: () => Uint8Array | string,
  readers?: readonly (keyof typeof READERS)[],
];

const INPUTS: Input[] = [
  ['link, 87,000 full boards of marks', () => link(MARKS), ['readLink']],
  ['SGF, 87,000 full boards of marks', () => MARKS],
  ['list, 100,000 games of 33 moves', () => moveList(100_000, 33, ''), BOTH],
  ['list, 600,000 games of 4 moves', () => moveList(600_000, 4, ' '), BOTH],
  ['SGF, 600,000 games of 2 moves', () => '(;B[hh];W[ig])\n'.repeat(600_000), BOTH],
  ['lib, 1,000,000 nodes', () => variations(1_000_000, 'lib')],
  ['lib, 4,100,000 nodes', () => variations(4_100_000, 'lib')],
  ['SGF, 1,000,000 nodes', () => variations(1_000_000, 'sgf')],
  ['rif, 100,000 games', () => database(100_000)],
  ['archive, gzip of 100 MB in parts', () => joinedGzip(100)],
  ['archive, zip that holds more than it states', lyingZip],
];

/** Node reports what it used as it exits. Processor time varies little with the machine's load. */
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function measure(command: readonly string[]): object {
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  return {
    outcome: status === 0 ? 'read' : 'refused',
    processorMs: Math.round((usage.userCPUTime + usage.systemCPUTime) / 1000),
    peakMb: Math.round(usage.maxRSS / 1024),
  };
}

const [wanted = '', path] = process.argv.slice(2);
const chosen = INPUTS.filter(([name]) => name.includes(wanted));
if (path) {
  writeFileSync(path, chosen[0][1]());
} else {
  const folder = mkdtempSync(join(tmpdir(), 'wuzi-'));
  const file = join(folder, 'record');
  const rows = chosen.flatMap(([name, , readers = ['convert'] as const]) => {
    // A child's peak memory starts from its parent's, so the files are made in children too.
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], name, file]);
    return readers.map((reader) => [`${name}: ${reader}`, measure([...READERS[reader], file])]);
  });
  rmSync(folder, { recursive: true });
  console.table(Object.fromEntries(rows));
}
