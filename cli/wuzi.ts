#!/usr/bin/env node
import { exitIfNodeIsOld } from './node-version.ts';

exitIfNodeIsOld();
void import('./program.ts').then(({ run }) => run(process.argv.slice(2)));
