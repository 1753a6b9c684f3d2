import { getSystemErrorMap } from 'node:util';

/** What went wrong, on one line. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().replace(/\s*[\r\n]\s*/g, ' ');
}

/** Text from a user or an engine, made short and free of control characters, to go inside a message. */
export function quote(text: string, maxLength: number = 60): string {
  const isLong = text.length > maxLength;
  return JSON.stringify(isLong ? `${text.slice(0, maxLength)}…` : text);
}

/** Turns "ENOENT: no such file or directory, open 'x'" into a sentence about the user's file. */
export function fileFailure(action: string, path: string, cause: unknown): Error {
  const { errno = 0 } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? messageOf(cause);
  return new Error(`Cannot ${action} ${path}: ${reason}.`, { cause });
}
