import { expect, test, vi } from 'vitest';
import { writeLink } from '../../../../lib/records/link.ts';
import { lineOf } from '../../../../lib/records/tree.ts';
import type { CatalogueClient } from '../../../../web/model/files/catalogue-client.ts';
import { loadSource } from '../../../../web/model/files/source.ts';
import { FakeBrowser } from '../../fakes.ts';

test('a link is left to the worker, and its death is told', async () => {
  const written = writeLink({ size: 15, rule: 'renju', info: {}, root: lineOf(['h8']) });
  const code = written.ok ? written.value : expect.unreachable();
  const link = vi.fn().mockRejectedValue(new Error('out of memory'));
  const uses = {
    ...new FakeBrowser().openTab(),
    catalogue: { link } as unknown as CatalogueClient,
  };
  expect(await loadSource(uses, `link/${code}`)).toMatch(/could not read/);
  expect(link).toHaveBeenCalledWith(code);
});

test('a chapter that a link lacks is not blamed on the library', async () => {
  const value = [{ size: 15, rule: 'renju', info: {}, root: lineOf(['h8']) }];
  const catalogue = { link: async () => ({ ok: true, value }) } as unknown as CatalogueClient;
  const uses = { ...new FakeBrowser().openTab(), catalogue };
  expect(await loadSource(uses, 'link/code/2')).toMatch(/no game or chapter with that number/);
});
