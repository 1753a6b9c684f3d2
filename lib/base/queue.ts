/** Runs tasks one at a time, in order. A task that fails does not hold up those behind it. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** How many tasks are running or waiting. */
  get length(): number {
    return this.#length;
  }

  /** Settles as the task does. */
  run<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    this.#length++;
    const result = this.#last.then(task).finally(() => this.#length--);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once the tasks that have been added so far have settled. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
