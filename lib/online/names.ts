import type { Person } from './protocol.ts';

/** Names that differ only in case, width, spaces or invisible characters look the same. */
function lookOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, '')
    .toLowerCase();
}

/** The same people, with a number after each name that looks like an earlier one. */
export function withDistinctNames(people: readonly Person[]): Person[] {
  const taken = new Set<string>();
  return people.map(({ id, name }) => {
    const look = lookOf(name);
    let number = 1;
    const suffix = (): string => (number > 1 ? `(${number})` : '');
    while (taken.has(look + suffix())) number++;
    taken.add(look + suffix());
    return { id, name: `${name} ${suffix()}`.trim() };
  });
}
