import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { complaintAboutNode } from '../../cli/node-version.ts';

test('the versions of Node that package.json rules out get one sentence', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).engines.node).toBe(
    '^20.19.0 || >=22.12.0',
  );
  for (const version of ['16.20.2', '20.11.1', '21.7.3', '22.11.0'])
    expect(complaintAboutNode(version)).toContain(`and this is Node ${version}:`);
  for (const version of ['20.19.0', '22.12.0', '24.0.0'])
    expect(complaintAboutNode(version)).toBeUndefined();
});

test.each(['wuzi', 'pbrain-wuzi', 'node-version'])('Node 12 can parse cli/%s.ts', (name) => {
  const code = ts.transpile(readFileSync(`cli/${name}.ts`, 'utf8'), {
    target: ts.ScriptTarget.ESNext,
  });
  // Node 12 has import() of 2020, but not its two operators.
  expect(new Linter().verify(code, { languageOptions: { ecmaVersion: 2020 } })).toEqual([]);
  expect(code).not.toMatch(/\w\?\.|\s\?\?\s/);
});
