import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import type { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { layersRule } from './scripts/lint-layers.ts';

/** What each folder may import besides itself. docs/architecture.md draws the same arrows. */
const MAY_IMPORT: Record<string, string[]> = {
  assembly: [],
  lib: [],
  'platform/browser': ['lib'],
  'platform/node': ['lib'],
  web: ['lib', 'platform/browser'],
  server: ['lib', 'platform/node'],
  cli: ['lib', 'platform/node', 'server'],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), 'build', 'dist', 'scripts', 'tests'];
const RUNS_IN_NODE = ['platform/node', 'server', 'cli'];
const BROWSER_GLOBALS = [
  ...['window', 'document', 'self', 'navigator', 'location', 'fetch', 'XMLHttpRequest'],
  ...['Worker', 'postMessage', 'indexedDB', 'localStorage', 'caches'],
];

const layers = layersRule(fileURLToPath(new URL('.', import.meta.url)), {
  sources: [...Object.keys(MAY_IMPORT), 'scripts', 'tests'],
  floors: { web: ['app', 'screens', 'parts', 'model', 'ui', 'base'] },
  apart: ['web/screens'],
});

function importRules(folder: string): Linter.Config {
  const allowed = [folder, ...MAY_IMPORT[folder]];
  const barred = FOLDERS.filter((other) => !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|').replace('platform/', '(platform/)?')})/`,
      message: `${folder} may import only from ${allowed.join(', ')}.`,
    },
  ];
  if (!RUNS_IN_NODE.includes(folder)) {
    patterns.push({ regex: '^node:', message: `${folder} must run outside Node.` });
  }
  if (folder !== 'web') {
    patterns.push({ regex: '^svelte(/|$)', message: 'Only web may use Svelte.' });
  }
  if (folder !== 'lib') {
    patterns.push({ regex: '^@assemblyscript/', message: 'Only lib/engine loads the core.' });
  }
  return {
    files: [`${folder}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['build', 'dist', 'training', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    plugins: { wuzi: { rules: { layers } } },
    rules: {
      'wuzi/layers': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.svelte'] } },
    // svelte-check knows the browser's globals.
    rules: { 'no-undef': 'off' },
  },
  Object.keys(MAY_IMPORT).map(importRules),
  {
    files: ['lib/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS, 'process', 'Buffer'] },
  },
  {
    files: ['web/**/*.{ts,svelte}'],
    ignores: ['web/base/routes/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Literal, SvelteLiteral)[value=/^#\\u002f/], TemplateElement[value.raw=/^#\\u002f/]',
          message: 'Write an address with addressOf.',
        },
      ],
    },
  },
  {
    // AssemblyScript has one kind of equality, 64-bit literals, and globals that the host sets.
    files: ['assembly/**/*.ts'],
    rules: { eqeqeq: 'off', 'no-loss-of-precision': 'off', 'prefer-const': 'off' },
  },
  {
    files: ['tests/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
