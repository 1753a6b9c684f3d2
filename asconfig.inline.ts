import type binaryen from 'assemblyscript/binaryen';
import type { Transform } from 'assemblyscript/asc';

/** V8 does not inline WASM calls on Node 20, and the search is written as many small functions. */
const INLINE_UP_TO = 150;

/**
 * The compiler's own inlining has fixed limits, so this pass runs before it. asconfig.json lists
 * `tsx` before this file, which lets the compiler load TypeScript.
 */
export default class InlineMore {
  afterCompile(this: Transform, module: binaryen.Module): void {
    if (this.program.options.debugInfo) return;
    this.binaryen.setOptimizeLevel(3);
    this.binaryen.setShrinkLevel(0);
    this.binaryen.setAlwaysInlineMaxSize(INLINE_UP_TO);
    module.optimize();
  }
}
