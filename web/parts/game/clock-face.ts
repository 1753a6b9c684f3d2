const TENTHS_BELOW_MS = 10_000;

function face(totalSeconds: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const hours = Math.floor(totalSeconds / 3600);
  const minutes = Math.floor(totalSeconds / 60) % 60;
  const seconds = pad(totalSeconds % 60);
  return hours > 0 ? `${hours}:${pad(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

export function formatUsed(ms: number): string {
  return face(Math.floor(ms / 1000));
}

/** Rounds up, so that it reads zero only when the time has run out. */
export function formatRemaining(ms: number): string {
  if (ms >= TENTHS_BELOW_MS) return face(Math.ceil(ms / 1000));
  const tenths = Math.ceil(ms / 100);
  return `${face(Math.floor(tenths / 10))}.${tenths % 10}`;
}
