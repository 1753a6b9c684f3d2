import { existsSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, vi } from 'vitest';
import { writeWhole } from '../../../cli/write-whole.ts';

// The tests start dozens of these, and compiled it starts in a tenth of the time.
const [SOURCE, SCRIPT] = ['tests/cli/match/mock-engine.ts', 'build/mock-engine.js'];
writeWhole(SCRIPT, (await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE)).code);

export function mock(behaviour: string, logFile = '') {
  return `"${process.execPath}" ${SCRIPT} ${behaviour} ${logFile && `"${logFile}"`}`;
}

export function linesOf(file: string) {
  return existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
}

export function loggedPids(logFile: string) {
  return linesOf(logFile).flatMap((line) => (line.startsWith('pid ') ? [+line.slice(4)] : []));
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container without an init, a killed orphan stays listed as a zombie.
    return !linesOf(`/proc/${pid}/stat`)[0]?.includes(') Z ');
  } catch {
    return false;
  }
}

export async function expectAllEnded(logFile: string) {
  const pids = loggedPids(logFile);
  expect(pids).not.toEqual([]);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
}
