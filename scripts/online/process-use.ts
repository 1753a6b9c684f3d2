import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const HAS_PROC = existsSync('/proc/self/stat');
/** Linux counts processor time in these. */
const TICK_MS = 10;

function ps(field: string, pid: number): string {
  return execFileSync('ps', ['-o', `${field}=`, '-p', String(pid)], { encoding: 'utf8' });
}

/** Linux keeps the peak. Elsewhere this is the present size. */
export function peakMb(pid: number): number {
  const kilobytes = HAS_PROC
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
    : ps('rss', pid);
  return Math.round(Number(kilobytes) / 1024);
}

/** The time that all of a process's threads have run, in the kernel too. */
export function processorMs(pid: number): number {
  if (!HAS_PROC) {
    const parts = ps('time', pid).split(':');
    return 1000 * parts.reduce((seconds, part) => 60 * seconds + Number(part), 0);
  }
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11);
  return TICK_MS * (Number(user) + Number(system));
}
