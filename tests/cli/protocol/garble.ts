import fc from 'fast-check';

/** Without END, and without the settings that start a new engine, which is slow. */
const COMMANDS = [
  ...['START 15', 'START 5', 'START 22 22', 'RECTSTART 9,9', 'RESTART', 'BEGIN', 'ABOUT'],
  ...['TURN 7,7', 'TURN 0,4', 'TURN -1,-1', 'PLAY 3,3', 'TAKEBACK 7,7', 'YXNBEST 3'],
  ...['YXSHOWFORBID', 'YXHASHCLEAR', 'YXSTOP', 'INFO rule 4', 'INFO rule 9', 'INFO max_node 200'],
  ...['INFO timeout_turn 10', 'INFO timeout_match 900', 'INFO time_left 50', 'INFO max_depth 3'],
  'BOARD\n1,1,1\n2,2,2\n1,2,1\n3,3,2\nDONE',
  'YXBOARD\n0,0,1\n4,4,2\n0,1,1\n-1,-1,2\nDONE',
  'YXBLOCK\n7,7\n3,3\nDONE',
  'YXQUERYDATABASEALL\n7,7\nDONE',
  'SWAP2BOARD\n2,2\n3,2\n3,3\nDONE',
];
const SCRAPS = ['', ' ', ',', '-', '\n', '\r', '\0', '0', '21', '.5', 'e99', '4294967296', '７'];

const randomBytes = fc.uint8Array({ maxLength: 200, size: 'max' });
const edit = fc.record({
  at: fc.nat(),
  removed: fc.nat(3),
  added: fc.oneof(
    fc.constantFrom(...SCRAPS).map((scrap) => Buffer.from(scrap)),
    fc.uint8Array({ maxLength: 3 }),
  ),
});

const mutated = fc
  .tuple(
    fc.array(fc.constantFrom(...COMMANDS), { minLength: 1, maxLength: 8 }),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
  )
  .map(([commands, edits]) =>
    edits.reduce(
      (bytes, { at, removed, added }) => {
        const start = at % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
      },
      Buffer.from(commands.join('\n')),
    ),
  );

/** Runs of real commands with a few bytes changed, and some runs of random bytes. */
export function garbledScripts(seed: number, count: number): Uint8Array[] {
  const script = fc.oneof({ arbitrary: mutated, weight: 4 }, { arbitrary: randomBytes, weight: 1 });
  return fc.sample(script, { seed, numRuns: count, unbiased: true });
}
