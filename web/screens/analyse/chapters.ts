import { questionPath } from '../../../lib/lessons/question.ts';
import { MAX_CHAPTERS } from '../../../lib/records/limits.ts';
import { setUpOf } from '../../../lib/records/positions.ts';
import {
  filledIn,
  mainPath,
  newNode,
  type GameTree,
  type TreeNode,
} from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { forCoach } from '../../model/files/hand-out.ts';
import type { Source } from '../../model/files/source.ts';
import { addLine } from './annotate.ts';
import { Study } from './study.svelte.ts';

/** A game opens at its end, and a library, which branches at once, at its start. */
function placeToOpen({ game, chapters = [], file }: Source): TreeNode[] {
  if (chapters.length > 1) return questionPath(game);
  const line = mainPath(game.root);
  const branches = line.slice(0, 3).some(({ children }) => children.length > 1);
  return file?.kind === 'file' && branches ? [game.root] : line;
}

export function openStudy(source: Source, onEdit: (isMove: boolean) => void): Study {
  const chapters = (source.chapters ?? [source.game]).map(forCoach);
  const study = new Study(chapters[0], onEdit, chapters);
  study.show(source.shown ?? placeToOpen(source));
  return study;
}

export function chapterOf(position: Position, rule: Rule): GameTree {
  const isEmpty = position.stones.size === 0 && position.toMove === 'black';
  const root = { ...newNode(), notes: isEmpty ? undefined : { setUp: setUpOf(position) } };
  return { size: position.size, rule, info: {}, root };
}

/** A chapter opens where its pupil would start. */
export function openChapter(study: Study, index: number): void {
  study.show(questionPath(study.chapters[index]));
}

export function roomIn({ chapters }: Study): number {
  return MAX_CHAPTERS - chapters.length;
}

/** Adds them at the end, if they all fit, and shows the first. They replace a board that is blank. */
export function addChapters(study: Study, games: readonly GameTree[]): void {
  if (games.length > roomIn(study)) return;
  const { root, info } = study.game;
  const hasContents = root.notes || root.children.length > 0 || Object.keys(info).length > 0;
  const isBlank = study.chapters.length === 1 && !hasContents;
  const name = isBlank ? games[0].info.study : info.study;
  const added = games.map((game) => ({ ...game, info: filledIn({ ...game.info, study: name }) }));
  study.setChapters([...(isBlank ? [] : study.chapters), ...added], questionPath(added[0]));
}

/**
 * Makes a chapter of the position that is shown, with a line for each move that wins it. A chapter
 * that holds nothing but that position becomes the problem itself.
 */
export function addProblem(
  study: Study,
  lines: readonly (readonly Point[])[],
  { title, task }: { title: string; task: string },
): void {
  study.edit(() => {
    const { root, rule } = study.game;
    if (root.children.length > 0) addChapters(study, [chapterOf(study.position, rule)]);
    study.setInfo({ title, goal: 'win' });
    if (!study.node.notes?.comment) study.setComment(task);
    for (const moves of lines) addLine(study, { moves, sign: '!' });
  });
}

export function moveChapter(study: Study, from: number, to: number): void {
  const { chapters } = study;
  if (chapters[to]) study.setChapters(chapters.with(from, chapters[to]).with(to, chapters[from]));
}

/** The only chapter stays. */
export function removeChapter(study: Study, index: number): void {
  const others = study.chapters.toSpliced(index, 1);
  const next = others.at(index) ?? others.at(-1);
  if (next) study.setChapters(others, index === study.at ? questionPath(next) : undefined);
}
