/** The props of a field that holds one of several values. */
export interface OneOf<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  name: (option: Value) => string;
  note?: string;
}
