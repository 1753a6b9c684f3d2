import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// The project's own configuration, asked about one import that is not in the repository.
const eslint = new ESLint({ ruleFilter: ({ ruleId }) => /layers|restricted/.test(ruleId) });

async function complaints(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

test.each([
  ['lib/rules/new.ts', "import '../game/game.ts';", 'lib/rules → lib/game → lib/rules'],
  [
    'lib/clock/new.ts',
    "export * from '../online/room.ts';",
    /lib\/clock → lib\/online.* → lib\/clock/,
  ],
  ['web/model/players/new.ts', "import type {} from '../games/setup.ts';", 'import each other'],
  ['web/parts/settings/new.ts', "import '../board/MoveGrid.svelte';", 'import each other'],
  ['scripts/new.ts', "import '../tests/browser/app.ts';", 'scripts → tests → scripts'],
])('a cycle from %s is caught', async (file, code, complaint) => {
  expect(await complaints(file, code)).toMatch(complaint);
});

test.each([
  ['web/ui/board/new.ts', "import '../../model/games/setup.ts';"],
  ['web/base/new.ts', "await import('../app/screens.ts');"],
  ['web/parts/game/New.svelte', "<script>import '../../screens/home/Tiles.svelte';</script>"],
  ['web/unplanned/new.ts', "import '../base/routes/routes.ts';"],
])('an import that does not go down from %s is caught', async (file, code) => {
  expect(await complaints(file, code)).toContain('only the floors below');
});

test('a screen may not import another, and may import what is below it', async () => {
  const file = 'web/screens/review/new.ts';
  expect(await complaints(file, "import '../guide/diagram.ts';")).toContain(
    'web/screens/review may not import web/screens/guide',
  );
  expect(await complaints(file, "import '../../model/services.ts'; import './explain.ts';")).toBe(
    '',
  );
});

test('an address may not be written by hand', async () => {
  expect(await complaints('web/app/New.svelte', '<a href="#/games">x</a>')).toContain('addressOf');
  expect(await complaints('web/app/new.ts', 'open(`#/play/${id}`);')).toContain('addressOf');
});
