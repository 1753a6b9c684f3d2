import { existsSync, readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';

export function mock(behaviour: string, logFile = '') {
  const script = 'tests/cli/match/mock-engine.ts';
  return `"${process.execPath}" --import tsx ${script} ${behaviour} ${logFile && `"${logFile}"`}`;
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
