import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EngineProcess } from '../../../cli/match/engine-process.ts';
import { scratchFile } from '../run-wuzi.ts';

/** Kills the engine as if this were Windows, and gives what a stand-in for taskkill was told. */
function killOnWindows(engine: EngineProcess) {
  const taskkill = scratchFile('taskkill');
  writeFileSync(taskkill, '#!/bin/sh\necho "$@" > "$0.log"\nkill "$2"\n');
  chmodSync(taskkill, 0o755);
  vi.stubEnv('PATH', dirname(taskkill));
  onTestFinished(() => void vi.unstubAllEnvs());
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  engine.kill();
  platform.mockRestore();
  return readFileSync(`${taskkill}.log`, 'utf8');
}

test('on Windows a hung engine is ended with its whole tree', async () => {
  const engine = new EngineProcess('echo $$; exec sleep 30', 0);
  const { text: pid } = await engine.ask({ lines: [], isReply: () => true, timeoutMs: 20_000 });
  expect(killOnWindows(engine)).toBe(`/pid ${pid} /t /f\n`);
});
