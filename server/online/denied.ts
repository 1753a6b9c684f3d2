import type { Denial, DenialCode } from '../../lib/online/protocol.ts';

/** A refusal that the player is told of. Any other error is the server's own. */
export class Denied extends Error {
  readonly denial: Denial;

  constructor(denial: Denial) {
    super(denial.code);
    this.denial = denial;
  }
}

export function deny(code: DenialCode): never {
  throw new Denied({ code });
}

/** For what the server does unasked, where there is nobody to tell of a refusal. */
export function ignoreDenial(error: unknown): void {
  if (!(error instanceof Denied)) throw error;
}
