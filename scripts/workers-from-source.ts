// Importing this lets workers start from TypeScript files. On Node 20, tsx loads them only on the
// main thread, but every worker reads NODE_OPTIONS as it starts.
const preload = `import { isMainThread } from 'node:worker_threads';
  if (!isMainThread) (await import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))})).register();`;

const { NODE_OPTIONS = '' } = process.env;
process.env.NODE_OPTIONS = `${NODE_OPTIONS} --import=data:text/javascript,${encodeURIComponent(preload)}`;
