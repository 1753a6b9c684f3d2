export * from '../../lib/index.ts';
export { createEngine } from './create-engine.ts';
export { loadBook } from './load-book.ts';
