import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { filesUnder } from './build-when-changed.ts';

export const PACKAGE_SOURCES = ['lib', 'platform', 'server', 'cli'];

const OUTPUT = 'dist';
const RELATIVE_URL = /(?<=new URL\(')\.[^']*(?=',\s*import\.meta\.url\))/g;

/** The compiler rewrites imports, but not the URLs of workers and of files outside the sources. */
function relocateUrls(code: string, compiledFile: string): string {
  const sourceFolder = dirname(relative(OUTPUT, compiledFile));
  return code.replace(RELATIVE_URL, (url) => {
    if (url.endsWith('.ts')) return url.replace(/\.ts$/, '.js');
    return relative(dirname(compiledFile), resolve(sourceFolder, url)).replaceAll(sep, '/');
  });
}

function write(file: string, code: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, relocateUrls(code, file));
}

/** Compiles the library and the commands to `dist/`, one file for each source file. */
export async function buildPackage(): Promise<void> {
  const { default: ts } = await import('typescript');
  const sources = PACKAGE_SOURCES.flatMap(filesUnder).filter((file) => file.endsWith('.ts'));
  const program = ts.createProgram(sources, {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    strict: true,
    verbatimModuleSyntax: true,
    rewriteRelativeImportExtensions: true,
    declaration: true,
    // What only Wuzi's own tools need is left out of the types, and so is free to change.
    stripInternal: true,
    // Checking is the job of `npm run typecheck`, which knows each folder's platform.
    noCheck: true,
    rootDir: '.',
    outDir: OUTPUT,
  });
  for (const folder of PACKAGE_SOURCES) {
    rmSync(join(OUTPUT, folder), { recursive: true, force: true });
  }
  const errors = [
    ...program.getSyntacticDiagnostics(),
    ...program.emit(undefined, write).diagnostics,
  ];
  if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost({})));

  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const file of Object.values<string>(bin)) chmodSync(file, 0o755);
}
