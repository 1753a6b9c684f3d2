import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { packageFile } from '../../platform/node/package-file.ts';
import { fileFailure, messageOf } from '../failure.ts';
import { readWhole } from '../input-file.ts';
import { opponentNamed } from '../protocol/level.ts';
import { writeWhole } from '../write-whole.ts';
import { launcherFor, type Manager } from './scripts.ts';

export interface LauncherFlags {
  readonly level?: string;
  readonly force?: boolean;
}

/** With the compiler of the .NET Framework, which is part of Windows 8 and later. */
function compile(source: string): Uint8Array {
  const windows = process.env.SystemRoot ?? 'C:\\Windows';
  const compiler = join(windows, 'Microsoft.NET', 'Framework', 'v4.0.30319', 'csc.exe');
  const cwd = mkdtempSync(join(tmpdir(), 'wuzi-'));
  try {
    writeFileSync(join(cwd, 'engine.cs'), source);
    const { error, status, stdout } = spawnSync(compiler, ['-nologo', 'engine.cs'], { cwd });
    if (error) throw fileFailure('run', compiler, error);
    if (status !== 0) throw new Error(`${compiler} failed: ${messageOf(stdout)}`);
    return readWhole(join(cwd, 'engine.exe'));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}

export function writeLauncher(manager: Manager, folder: string, flags: LauncherFlags): void {
  const level = flags.level === undefined ? [] : ['--level', String(opponentNamed(flags.level))];
  // Whole paths, because a program that was started from the desktop may not have Node on its PATH.
  const command = [process.execPath, packageFile('dist/cli/pbrain-wuzi.js'), ...level];
  const { name, language, source } = launcherFor(manager, process.platform, command);
  const path = resolve(folder, name);
  if (isTaken(path) && !flags.force)
    throw new Error(`${path} exists, and may be another engine: rename it, or give --force.`);
  const contents = language === 'c#' ? compile(source) : source;
  // `engine` is often a link to another engine, which must not be written through.
  if (isTaken(path) && lstatSync(path).isSymbolicLink()) rmSync(path);
  writeWhole(path, contents);
  chmodSync(path, 0o755);
  console.log(path);
}
