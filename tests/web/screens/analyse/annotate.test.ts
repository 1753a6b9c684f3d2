import fc from 'fast-check';
import { expect, test } from 'vitest';
import { questionOf } from '../../../../lib/lessons/question.ts';
import { unwrap } from '../../../../lib/base/result.ts';
import { readLink, writeLink } from '../../../../lib/records/link.ts';
import { writeSgf } from '../../../../lib/records/sgf/write.ts';
import { SIGNS, type TreeNode } from '../../../../lib/records/tree.ts';
import { emptyPosition } from '../../../../lib/rules/position.ts';
import { RULES } from '../../../../lib/rules/rule.ts';
import { SYMMETRIES } from '../../../../lib/rules/symmetry.ts';
import { KINDS } from '../../../../web/app/kinds.ts';
import { makeBackup, restoreBackup } from '../../../../web/base/storage/backup.ts';
import { explainReason } from '../../../../web/model/reviews/explain.ts';
import { FILES, listFiles } from '../../../../web/model/files/file-store.ts';
import {
  addLine,
  addReview,
  errorsToAdd,
  hasLine,
  startHere,
} from '../../../../web/screens/analyse/annotate.ts';
import {
  addChapters,
  addProblem,
  chapterOf,
  moveChapter,
  openChapter,
  removeChapter,
} from '../../../../web/screens/analyse/chapters.ts';
import { Pen, TOOLS } from '../../../../web/screens/analyse/pen.svelte.ts';
import { StudyAutosave } from '../../../../web/screens/analyse/study-autosave.svelte.ts';
import { Study } from '../../../../web/screens/analyse/study.svelte.ts';
import { awkwardText, pointOn, read, write } from '../../../lib/records/records.ts';
import { FakeBrowser } from '../../fakes.ts';
import { LEFT_THREE, reviewOf } from '../../model/reviews/reviews.ts';

const blank = () => new Study(chapterOf(emptyPosition(7), 'renju'), () => {});
const textOf = ({ chapters }: Study) => chapters.map(writeSgf).join('');

/** One thing that a coach can do, with any arguments. */
function act<Values extends unknown[]>(
  work: (study: Study, ...values: Values) => unknown,
  ...values: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> }
) {
  return fc.tuple<Values>(...values).map((drawn) => (study: Study) => work(study, ...drawn));
}

const point = pointOn(7);
const text = fc.oneof(awkwardText, fc.constantFrom('', '<img src=x onerror=alert(1)>'));
const chapter = (study: Study, index: number) => index % study.chapters.length;
const FIELDS = ['title', 'study', 'otherwise', 'black', 'white', 'event', 'date'];

const anyAct = fc.oneof(
  {
    weight: 4,
    arbitrary: act((study, at) => study.position.stones.has(at) || study.play(at), point),
  },
  {
    weight: 4,
    arbitrary: act(
      (study, tool, ...points) => {
        const pen = Object.assign(new Pen(study), { tool });
        for (const at of points) pen.draw(at);
      },
      fc.constantFrom(...TOOLS),
      point,
      point,
    ),
  },
  act((study) => study.jump(-1)),
  act((study) => study.remove()),
  act((study) => study.makeMainLine()),
  act((study) => study.undo()),
  act(startHere),
  act((study, comment) => study.setComment(comment), text),
  act((study, sign) => study.setNotes({ sign }), fc.constantFrom(...SIGNS, undefined)),
  act((study, field, value) => study.setInfo({ [field]: value }), fc.constantFrom(...FIELDS), text),
  act((study, winner) => study.setInfo({ winner }), fc.constantFrom('black', 'draw', undefined)),
  act((study, turn) => study.transform(turn), fc.constantFrom(...SYMMETRIES)),
  act(
    (study, moves, comment) =>
      addLine(study, { moves: moves.filter((at) => !study.position.stones.has(at)), comment }),
    fc.uniqueArray(point, { maxLength: 3 }),
    text,
  ),
  act(
    (study, rule) => addChapters(study, [chapterOf(study.position, rule)]),
    fc.constantFrom(...RULES),
  ),
  act((study, index) => openChapter(study, chapter(study, index)), fc.nat()),
  act((study, index) => moveChapter(study, chapter(study, index), 0), fc.nat()),
  act((study, index) => removeChapter(study, chapter(study, index)), fc.nat()),
);

const anyStudy = fc.array(anyAct, { maxLength: 40, size: 'max' }).map((acts) => {
  const study = blank();
  for (const each of acts) each(study);
  return study;
});

test('any annotated study comes back the same from SGF, from a link and from a backup', async () => {
  await fc.assert(
    fc.asyncProperty(anyStudy, async ({ chapters }) => {
      expect(read(write([...chapters], 'sgf').bytes).games).toEqual(chapters);
      expect(readLink(unwrap(writeLink(...chapters), String))).toEqual({
        ok: true,
        value: chapters,
      });

      const [coach, { store }] = [new FakeBrowser().openTab(), new FakeBrowser().openTab()];
      const autosave = new StudyAutosave(coach, undefined);
      autosave.keep(chapters);
      await autosave.flush();
      const { bytes } = await makeBackup(coach.store);
      await restoreBackup(store, KINDS, new Blob([bytes as Uint8Array<ArrayBuffer>]));
      const [file] = await listFiles(store);
      expect(file).toMatchObject({ kind: 'study', games: chapters.length });
      expect(read(await store.bytes(FILES, file.id)).games).toEqual(chapters);
    }),
    { seed: 18, numRuns: 100 },
  );
});

test('all of it is undone to the start, and redone to the end', () => {
  fc.assert(
    fc.property(anyStudy, (study) => {
      const states = [];
      for (; study.canUndo; study.undo()) states.unshift(textOf(study));
      expect(textOf(study)).toBe(textOf(blank()));
      for (const state of states) {
        study.redo();
        expect([textOf(study), study.game.root]).toEqual([state, study.path[0]]);
      }
    }),
    { seed: 18 },
  );
});

test('the pen takes the first free letter, keeps one mark to a point, and rubs out', () => {
  const study = blank();
  const pen = new Pen(study);
  for (const at of ['a1', 'b1', 'c1', 'a1', 'd1'] as const) pen.draw(at);
  pen.tool = 'square';
  pen.draw('b1');
  pen.tool = 'arrow';
  for (const at of ['a1', 'c3', 'a1', 'a5', 'a1', 'c3', 'g7', 'g7'] as const) pen.draw(at);
  expect(study.node.notes).toEqual({
    labels: [
      { point: 'c1', text: 'C' },
      { point: 'd1', text: 'A' },
    ],
    marks: [{ point: 'b1', shape: 'square' }],
    arrows: [{ from: 'a1', to: 'a5' }],
  });
});

test('a line is added in one step, leaves the board as it is, and keeps what the coach wrote', () => {
  const study = blank();
  study.play('d4');
  study.setComment('Mine');
  study.jump(-1);
  const [{ position }, before] = [study, textOf(study)];
  for (let twice = 0; twice < 2; twice++)
    addLine(study, { moves: ['d4', 'e5', 'c3'], sign: '!', comment: 'Proven' });
  expect(textOf(study)).toContain(';B[dd]TE[1]C[Mine\nProven];W[ec];B[ce])');
  expect([study.position === position, hasLine(study, ['d4', 'e5'])]).toEqual([true, true]);
  study.undo();
  expect(textOf(study)).toBe(before);
});

test('a review is added in one step, and its error becomes the chapter’s question', () => {
  const study = new Study(read('a1 a2 a3').games[0], () => {});
  const before = textOf(study);
  const { moves } = reviewOf([{}, { verdict: 'blunder', reason: LEFT_THREE }, {}]);
  const verdictOf = (node: TreeNode) => moves.find(({ point }) => point === node.move);
  addReview(study, verdictOf);
  expect(errorsToAdd(study, verdictOf)).toEqual([]);
  expect(questionOf(study.game).tries).toMatchObject([
    { move: 'a2', isRight: false },
    { move: 'h8', isRight: true, comment: expect.stringContaining('h8') },
  ]);
  expect(study.line[2].notes).toEqual({ sign: '??', comment: explainReason(LEFT_THREE) });
  expect(study.line[2].children.map(({ move }) => move)).toEqual(['a3', 'j8']);
  study.undo();
  expect(textOf(study)).toBe(before);
});

test.each([
  ['takes the place of a chapter that is only its position', '(;AB[hh]AW[aa]PL[B])', 1],
  ['follows a chapter that has moves', '(;AB[hh]AW[aa]PL[B];B[cc])', 2],
])('a problem %s, in one step', (_, sgf, count) => {
  const study = new Study(read(sgf).games[0], () => {});
  const before = textOf(study);
  addProblem(study, [['i8', 'j8'], ['g8']], { title: 'Mine', task: 'Win.' });
  expect([study.chapters.length, study.game.info.title]).toEqual([count, 'Mine']);
  expect(questionOf(study.game)).toMatchObject({
    start: { notes: { comment: 'Win.' } },
    tries: [
      { move: 'i8', isRight: true },
      { move: 'g8', isRight: true },
    ],
  });
  study.undo();
  expect(textOf(study)).toBe(before);
});

test('chapters share the study’s name, and stop at the limit', () => {
  const study = blank();
  study.setInfo({ study: 'Club' });
  const more = (count: number) => Array.from({ length: count }, () => blank().game);
  addChapters(study, more(199));
  addChapters(study, more(1));
  expect([study.chapters.length, study.at, study.game.info.study]).toEqual([200, 1, 'Club']);
});
