export const MANAGERS = ['piskvork', 'yixin'] as const;
export type Manager = (typeof MANAGERS)[number];

export interface Launcher {
  /** The name that the manager looks for. */
  readonly name: string;
  readonly language: 'shell' | 'batch' | 'c#';
  readonly source: string;
}

function shellScript(command: readonly string[]): string {
  const words = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  return `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`;
}

function batchFile(command: readonly string[]): string {
  const words = command.map((word) => `"${word.replaceAll('%', '%%')}"`);
  // The paths are in UTF-8. Left to itself, chcp would swallow the manager's first commands.
  return `@chcp 65001 <nul >nul\r\n@${words.join(' ')} %*\r\n`;
}

/** The engine inherits the manager's pipes. The mark at the start says that this is UTF-8. */
function csharpProgram([file, ...rest]: readonly string[]): string {
  const literal = (text: string): string => `@"${text.replaceAll('"', '""')}"`;
  const parameters = rest.map((word) => `"${word}"`).join(' ');
  return `\ufeffusing System.Diagnostics;
class Launcher {
  static int Main() {
    var start = new ProcessStartInfo(${literal(file)}, ${literal(parameters)});
    start.UseShellExecute = false;
    var engine = Process.Start(start);
    engine.WaitForExit();
    return engine.ExitCode;
  }
}
`;
}

/** Piskvork needs the prefix, and Yixin-Board exactly this name, so on Windows a real program. */
export function launcherFor(
  manager: Manager,
  platform: NodeJS.Platform,
  command: readonly string[],
): Launcher {
  const name = manager === 'yixin' ? 'engine' : 'pbrain-wuzi';
  if (platform !== 'win32') return { name, language: 'shell', source: shellScript(command) };
  return manager === 'yixin'
    ? { name: `${name}.exe`, language: 'c#', source: csharpProgram(command) }
    : { name: `${name}.bat`, language: 'batch', source: batchFile(command) };
}
