import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSgf } from '../../../../lib/records/sgf/write.ts';
import { newNode } from '../../../../lib/records/tree.ts';
import { FILES, listFiles, type StoredFile } from '../../../../web/model/files/file-store.ts';
import { StudyAutosave } from '../../../../web/screens/analyse/study-autosave.svelte.ts';
import { Study } from '../../../../web/screens/analyse/study.svelte.ts';
import { FakeBrowser, fillStorage } from '../../fakes.ts';

function open(browser = new FakeBrowser(), file?: StoredFile) {
  const tab = browser.openTab();
  const autosave = new StudyAutosave(tab, file);
  const study = new Study({ size: 15, rule: 'renju', info: {}, root: newNode() }, () =>
    autosave.keep(study.chapters),
  );
  const saved = async () => {
    await browser.timers.advance(1);
    await browser.settle();
    return new TextDecoder().decode(await tab.store.bytes(FILES, autosave.id ?? ''));
  };
  return { ...tab, browser, study, autosave, saved };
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
  study.undo();
  expect([moves(study), study.isInVariation, study.canRedo]).toEqual([['h8', 'h9'], false, true]);
});

const EDITS = {
  playA: (study: Study) => study.position.stones.has('a2') || study.play('a2'),
  playB: (study: Study) => study.position.stones.has('c7') || study.play('c7'),
  pass: (study: Study) => study.play('pass'),
  back: (study: Study) => study.jump(-1),
  remove: (study: Study) => study.remove(),
  main: (study: Study) => study.makeMainLine(),
  comment: (study: Study) => study.setComment(`${study.node.notes?.comment ?? ''}x`),
  title: (study: Study) => study.setInfo({ title: `${study.game.info.title ?? ''}y` }),
  rule: (study: Study) => study.setRule('caro'),
  turn: (study: Study) => study.transform('quarter-turn'),
  mirror: (study: Study) => study.transform('left-right'),
  undo: (study: Study) => study.undo(),
};

test('any run of edits is undone to the start, and redone to the end', () => {
  const edit = fc.constantFrom(...(Object.keys(EDITS) as (keyof typeof EDITS)[]));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const study = new Study({ size: 15, rule: 'renju', info: {}, root: newNode() }, () => {});
      const start = writeSgf(study.game);
      for (const name of edits) EDITS[name](study);
      const states = [];
      for (; study.canUndo; study.undo()) states.unshift(writeSgf(study.game));
      expect(writeSgf(study.game)).toBe(start);
      for (const state of states) {
        study.redo();
        expect(writeSgf(study.game)).toBe(state);
      }
    }),
    { seed: 1 },
  );
});

test('two deletions and the typing after them are undone one by one', () => {
  const { study } = open();
  for (const move of ['h8', 'i9', 'j10'] as const) study.play(move);
  study.remove();
  study.remove();
  for (const comment of ['o', 'on', 'one']) study.setComment(comment);
  for (let undo = 0; undo < 3; undo++) study.undo();
  expect([moves(study), study.line[1].notes?.comment]).toEqual([['h8', 'i9', 'j10'], undefined]);
});

test('an edit is saving until it is stored, and leaving stores it without the rest', async () => {
  const { study, store, autosave, saved } = open();
  study.play('h8');
  await saved();
  study.setComment('late');
  expect(autosave.state).toBe('saving');
  const flushed = autosave.flush();
  for (let read = 0; read < 2; read++) await store.ids(FILES);
  study.setComment('later');
  await flushed;
  expect(autosave.state).toBe('saving');
  await autosave.flush();
  expect(autosave.state).toBe('saved');
  expect(new TextDecoder().decode(await store.bytes(FILES, autosave.id!))).toContain('C[later]');
});

test('nothing is saved before the first edit, and a burst of edits is saved once', async () => {
  const { study, autosave, store, saved } = open();
  study.jump(1);
  expect([await saved(), autosave.state]).toEqual(['', undefined]);
  study.play('h8');
  for (const comment of ['o', 'on', 'one']) study.setComment(comment);
  expect(await saved()).toContain('B[hh]C[one]');
  expect([store.changesTo(FILES), autosave.state]).toEqual([1, 'saved']);
  study.play('i9');
  expect(await saved()).toContain('W[ig]');
  expect(await store.ids(FILES)).toEqual([autosave.id]);
});

test('if two tabs edit one study, both versions are kept', async () => {
  const one = open();
  one.study.play('h8');
  await one.saved();
  const two = open(one.browser, (await listFiles(one.store))[0]);
  two.study.setInfo({ title: 'Second' });
  await two.saved();
  one.study.setInfo({ title: 'First' });
  await one.saved();
  expect((await listFiles(one.store)).map(({ name }) => name)).toEqual(['First', 'Second']);
});

test('a study that storage would not take is not said to be kept', async () => {
  const { study, autosave, saved } = open();
  fillStorage();
  study.play('h8');
  expect([await saved(), autosave.state]).toEqual([expect.stringContaining('B[hh]'), 'unsaved']);
});

test('a study without a title is named by its first stones, and follows them when reopened', async () => {
  const one = open();
  one.study.play('h8');
  await one.saved();
  const [file] = await listFiles(one.store);
  const two = open(one.browser, file);
  for (const move of ['a1', 'b2', 'c3', 'd4', 'e5', 'f6', 'g7'] as const) two.study.play(move);
  await two.saved();
  expect([file, ...(await listFiles(one.store))].map(({ name }) => name)).toEqual([
    'Study h8',
    'Study a1 b2 c3 d4 e5 f6 …',
  ]);
});

test('nothing is played after a five, not even a pass', () => {
  const { study } = open();
  for (const column of ['a', 'b', 'c', 'd', 'e'] as const)
    for (const move of [`${column}1`, 'pass'] as const) study.play(move);
  expect([moves(study).at(-1), study.isOver]).toEqual(['e1', true]);
});
