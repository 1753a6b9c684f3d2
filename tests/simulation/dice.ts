/** Random choices that follow from a seed. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1: a counter, with its bits mixed. */
  next() {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  chance(share: number) {
    return this.next() < share;
  }

  below(limit: number) {
    return Math.floor(this.next() * limit);
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }

  hex(bytes: number) {
    return Array.from({ length: 2 * bytes }, () => this.below(16).toString(16)).join('');
  }
}
