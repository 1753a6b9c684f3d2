import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../failure.ts';
import { readLines } from '../lines.ts';
import { Forfeit } from './match-game.ts';

/** The protocol gives an engine about a second to obey END. */
const EXIT_GRACE_MS = 1000;

const running = new Set<EngineProcess>();
process.on('exit', () => running.forEach((engine) => engine.kill()));

interface Question {
  readonly lines: readonly string[];
  /** Other lines are passed over. */
  readonly isReply: (line: string) => boolean;
  readonly timeoutMs: number;
}

export interface Reply {
  readonly text: string;
  readonly ms: number;
}

/** `wuzi` means this very installation, whether or not it is on the PATH. */
function resolveCommand(command: string): string {
  const self = [process.execPath, ...process.execArgv, process.argv[1]];
  return command.replace(/^wuzi(?=\s)/, () => self.map((word) => `"${word}"`).join(' '));
}

const isWindows = (): boolean => process.platform === 'win32';

/** Ends a shell, and the engine that it started. It is synchronous, since it also runs as Wuzi exits. */
function killTree(pid: number, isAlive: boolean): void {
  if (isWindows()) {
    // Windows has no process groups, and soon gives the number of a finished process to another.
    if (isAlive) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has already gone, and left nothing behind.
  }
}

/** An engine's process, which is sent lines and answers in lines. It is killed when Wuzi exits. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #pauseMs: number;
  readonly #closed: Promise<void>;
  #listener?: (event: string | Forfeit) => void;
  #crash?: Forfeit;
  #repliedAt = -Infinity;

  constructor(command: string, pauseMs: number) {
    this.#pauseMs = pauseMs;
    // In a group of its own, a wrapper script can be killed together with the engine it starts.
    this.#child = spawn(resolveCommand(command), { shell: true, detached: !isWindows() });
    running.add(this);
    let lastWords = '';
    readLines(this.#child.stdout, { onLine: (line) => this.#listener?.(line) });
    readLines(this.#child.stderr, { onLine: (line) => (lastWords = ` after ${quote(line, 200)}`) });
    // A write fails only when the engine has gone, and `close` reports that.
    this.#child.stdin.on('error', () => undefined);
    this.#child.on('error', ({ message }) => (lastWords = ` (${message})`));
    this.#child.on('exit', () => this.kill());
    this.#closed = new Promise((resolve) => {
      this.#child.on('close', (code, signal) => {
        const ending = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        this.#crash = new Forfeit('crash', ending + lastWords);
        this.#listener?.(this.#crash);
        resolve();
      });
    });
  }

  /** Rejects with a `Forfeit` if the engine exits or stays silent. */
  async ask({ lines, isReply, timeoutMs }: Question): Promise<Reply> {
    // Rapfi drops a command that arrives in the instant after its move.
    const wait = this.#repliedAt + this.#pauseMs - performance.now();
    if (wait > 0) await sleep(Math.ceil(wait));
    if (this.#crash) throw this.#crash;

    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Reply>((resolve, reject) => {
        const askedAt = performance.now();
        const silence = `gave no answer in ${Math.round(timeoutMs)} ms`;
        timer = setTimeout(() => reject(new Forfeit('time', silence)), timeoutMs);
        this.#listener = (event) => {
          if (event instanceof Forfeit) return reject(event);
          if (!isReply(event)) return;
          this.#repliedAt = performance.now();
          resolve({ text: event, ms: this.#repliedAt - askedAt });
        };
        this.#send(lines);
      });
    } finally {
      clearTimeout(timer);
      this.#listener = undefined;
    }
  }

  async end(): Promise<void> {
    this.#send(['END']);
    this.#child.stdin.end();
    await Promise.race([this.#closed, sleep(EXIT_GRACE_MS, undefined, { ref: false })]);
    this.kill();
  }

  kill(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    killTree(pid, this.#child.exitCode === null && this.#child.signalCode === null);
  }

  #send(lines: readonly string[]): void {
    this.#child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }
}
