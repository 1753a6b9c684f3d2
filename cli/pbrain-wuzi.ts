#!/usr/bin/env node
import { exitIfNodeIsOld } from './node-version.ts';

exitIfNodeIsOld();
void import('./protocol/frugal-v8.ts').then(async ({ makeV8Frugal }) => {
  // The sooner the better: merely loading the commands would otherwise take two more megabytes.
  makeV8Frugal();
  const { run } = await import('./program.ts');
  // Gomocup managers need a program named pbrain-*, and give it no arguments.
  await run(['engine', ...process.argv.slice(2)]);
});
