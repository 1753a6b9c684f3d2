/** The answer of something that can refuse its input. Bad input is expected, so it is not thrown. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export function success<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failure<const Failure>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}

/** For a caller that has no use for a failure but to report it: this throws it as a sentence. */
export function unwrap<Value, Failure>(
  result: Result<Value, Failure>,
  describe: (error: Failure) => string,
): Value {
  if (!result.ok) throw new Error(describe(result.error));
  return result.value;
}
