import { formatDuration, StatusLine } from '../status-line.ts';

export const status = new StatusLine();

/** Shows how far a piece of work has come, and how long the rest will take at this pace. */
export function trackProgress(label: string, total: number): (done: number) => void {
  const startedAt = performance.now();
  return (done) => {
    const leftMs = ((performance.now() - startedAt) * (total - done)) / done;
    status.show(`${label}: ${Math.floor((100 * done) / total)}%, ${formatDuration(leftMs)} left`);
  };
}
