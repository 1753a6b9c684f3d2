#!/usr/bin/env node
import { run } from './program.ts';

// Gomocup managers need a program named pbrain-*, and give it no arguments.
await run(['engine', ...process.argv.slice(2)]);
