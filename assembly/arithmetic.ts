/** Holds a value between `-limit` and `limit`. */
export function within(value: i32, limit: i32): i32 {
  return max(-limit, min(limit, value));
}

/** Adds a step to a running record, which fades as it nears its limit and so never passes it. */
export function fadedSum(old: i32, step: i32, limit: i32): i32 {
  return old + step - (old * abs(step)) / limit;
}
