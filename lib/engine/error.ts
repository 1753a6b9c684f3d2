export type EngineErrorCode =
  | 'bad-position'
  | 'bad-rule'
  | 'bad-option'
  | 'bad-weights'
  | 'game-over'
  | 'backend-unavailable'
  | 'load-failed'
  | 'crashed'
  | 'disposed';

/** The message is one sentence that names the cause. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly code: EngineErrorCode;

  constructor(code: EngineErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
