export * from '../../lib/index.ts';
export { createEngine } from './create-engine.ts';
