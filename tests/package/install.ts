import { execFileSync, execSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packageFile } from '../../platform/node/package-file.ts';

/**
 * Makes someone else's project, with the packed tarball and only its declared dependencies in
 * node_modules. Those are linked and not downloaded, so the tests need no network.
 */
export function projectWithPackage(): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'wuzi-project-')));
  const installed = join(project, 'node_modules/wuzi');
  mkdirSync(installed, { recursive: true });
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${project}"`, {
    cwd: packageFile('.'),
  });
  const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'))!;
  execFileSync('tar', ['-xzf', join(project, tarball), '--strip-components=1', '-C', installed]);

  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packageFile(`node_modules/${name}`), link, 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  return project;
}
