/** The answer of something that can refuse its input. Bad input is expected, so it is not thrown. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

export function success<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function failure<const Failure>(error: Failure): Result<never, Failure> {
  return { ok: false, error };
}
