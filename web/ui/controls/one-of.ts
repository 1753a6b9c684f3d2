/** The props of a field that holds one of several values. */
export interface OneOf<Value extends string | number> {
  label: string;
  value: Value;
  options: readonly Value[];
  /** Each option's words: a table of them, or a function that makes them. */
  name: Readonly<Record<NoInfer<Value>, string>> | ((option: Value) => string);
  note?: string;
}
