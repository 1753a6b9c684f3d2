import { expect, test } from 'vitest';
import { newNode } from '../../../../lib/records/tree.ts';
import { FILES, listFiles, type StoredFile } from '../../../../web/model/files/file-store.ts';
import { StudyAutosave } from '../../../../web/screens/analyse/study-autosave.svelte.ts';
import { Study } from '../../../../web/screens/analyse/study.svelte.ts';
import { FakeBrowser, fillStorage } from '../../fakes.ts';

function open(browser = new FakeBrowser(), file?: StoredFile) {
  const tab = browser.openTab();
  const saves: string[] = [];
  const autosave = new StudyAutosave(tab, file, (id) => saves.push(id));
  const study = new Study({ size: 15, rule: 'renju', info: {}, root: newNode() }, () =>
    autosave.keep(study.game),
  );
  const saved = async () => {
    await browser.timers.advance(1);
    await browser.settle();
    return new TextDecoder().decode(await tab.store.bytes(FILES, autosave.id ?? ''));
  };
  return { ...tab, browser, study, autosave, saves, saved };
}

const moves = (study: Study) => study.line.slice(1).map(({ move }) => move);

test('a variation is added, made the main line, deleted and brought back', () => {
  const { study } = open();
  for (const move of ['h8', 'i9', 'j10'] as const) study.play(move);
  study.jump(-2);
  study.play('h9');
  expect([moves(study), study.isInVariation]).toEqual([['h8', 'h9'], true]);
  study.makeMainLine();
  study.remove();
  expect(moves(study)).toEqual(['h8', 'i9', 'j10']);
  study.restore();
  expect([moves(study), study.isInVariation, study.canRestore]).toEqual([
    ['h8', 'h9'],
    false,
    false,
  ]);
});

test('nothing is saved before the first edit, and a burst of edits is saved once', async () => {
  const { study, autosave, saves, saved } = open();
  study.jump(1);
  expect([await saved(), autosave.isKept]).toEqual(['', false]);
  study.play('h8');
  for (const comment of ['o', 'on', 'one']) study.setComment(comment);
  expect(await saved()).toContain('B[hh]C[one]');
  expect([saves.length, autosave.isKept]).toEqual([1, true]);
  study.play('i9');
  expect(await saved()).toContain('W[ig]');
  expect(saves).toEqual([autosave.id, autosave.id]);
});

test('if two tabs edit one study, both versions are kept', async () => {
  const one = open();
  one.study.play('h8');
  await one.saved();
  const two = open(one.browser, (await listFiles(one.store))[0]);
  two.study.setTitle('Second');
  await two.saved();
  one.study.setTitle('First');
  await one.saved();
  expect((await listFiles(one.store)).map(({ name }) => name)).toEqual(['First', 'Second']);
});

test('a study that storage would not take is not said to be kept', async () => {
  const { study, autosave, saved } = open();
  fillStorage();
  study.play('h8');
  expect([await saved(), autosave.isKept]).toEqual([expect.stringContaining('B[hh]'), false]);
});
