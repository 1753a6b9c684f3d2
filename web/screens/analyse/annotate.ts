import { START_PROPERTY } from '../../../lib/records/renlib/layout.ts';
import { newNode, walk, type Sign, type TreeNode } from '../../../lib/records/tree.ts';
import type { JudgedMove } from '../../../lib/review/review.ts';
import { isError, type Verdict } from '../../../lib/review/verdict.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { opponentOf, type Colour } from '../../../lib/rules/position.ts';
import { joinSentences } from '../../base/i18n/format.ts';
import { explainReason } from '../../model/reviews/explain.ts';
import { adviceOn } from '../../parts/review/advice.ts';
import { t } from '../../parts/review/messages.ts';
import type { Study } from './study.svelte.ts';

/** Moves to add from one position, and what to say of the first. */
export interface NotedLine {
  readonly moves: readonly Point[];
  readonly sign?: Sign;
  readonly comment?: string;
}

const SIGN_OF: Partial<Record<Verdict, Sign>> = {
  inaccuracy: '?!',
  mistake: '?',
  'missed-win': '?',
  blunder: '??',
};

const says = ({ notes }: TreeNode, comment: string = ''): boolean =>
  (notes?.comment ?? '').includes(comment);

/** What the annotator has written stays: a comment is added below theirs, and their sign is kept. */
function addNote(study: Study, node: TreeNode, { sign, comment }: Omit<NotedLine, 'moves'>): void {
  const { notes = {} } = node;
  if (sign && !notes.sign) study.setNotes({ sign }, node);
  if (!says(node, comment))
    study.setNotes({ comment: [notes.comment, comment].filter(Boolean).join('\n') }, node);
}

const childPlaying = (node: TreeNode, move: Point, colour: Colour): TreeNode | undefined =>
  node.children.find((child) => child.move === move && child.colour === colour);

/** Whether the moves already follow the position that is shown. */
export function hasLine({ node, position }: Study, moves: readonly Point[]): boolean {
  let [at, colour]: [TreeNode | undefined, Colour] = [node, position.toMove];
  for (const move of moves)
    [at, colour] = [at && childPlaying(at, move, colour), opponentOf(colour)];
  return at !== undefined;
}

/** By default it starts at the position that is shown, which stays on the board. */
export function addLine(
  study: Study,
  { moves, ...note }: NotedLine,
  from: TreeNode = study.node,
  first: Colour = study.position.toMove,
): void {
  study.edit(() => {
    let [node, colour] = [from, first];
    for (const [index, move] of moves.entries()) {
      node = childPlaying(node, move, colour) ?? study.addChild(node, newNode(move, colour));
      if (index === 0) addNote(study, node, note);
      colour = opponentOf(colour);
    }
  });
}

type VerdictOf = (node: TreeNode) => JudgedMove | undefined;

/** The errors of the line that is shown, unless its comments explain them already. */
export function errorsToAdd(
  { line }: Study,
  verdictOf: VerdictOf,
): { parent: TreeNode; node: TreeNode; judged: JudgedMove; comment: string }[] {
  return line.slice(1).flatMap((node, above) => {
    const judged = verdictOf(node);
    if (!judged?.reason || !isError(judged.verdict)) return [];
    // A pupil who repeats the error reads this, so it must not name the better move.
    const { reason, verdict } = judged;
    const comment = reason.board === 'after' ? explainReason(reason) : t.verdicts[verdict];
    return says(node, comment) ? [] : [{ parent: line[above], node, judged, comment }];
  });
}

/** Each error gets its sign and its sentence, the better move beside it, and its punishment below. */
export function addReview(study: Study, verdictOf: VerdictOf): void {
  study.edit(() => {
    for (const { parent, node, judged, comment } of errorsToAdd(study, verdictOf)) {
      const { verdict, colour, point, best, reason } = judged;
      if (!reason) continue;
      const { line, board } = reason;
      const why = [
        ...(board === 'before' ? [explainReason(reason)] : []),
        ...adviceOn(judged, reason),
      ];
      addNote(study, node, { sign: SIGN_OF[verdict], comment });
      const isOwnLine = board === 'before' && reason.colour === colour && line[0] === best;
      if (best !== 'pass' && best !== point)
        addLine(
          study,
          { moves: isOwnLine ? line : [best], sign: '!', comment: joinSentences(why) },
          parent,
          colour,
        );
      // After the last move a line would pass for the rest of the game.
      if (board === 'after' && reason.colour !== colour && node.children.length > 0)
        addLine(study, { moves: line }, node, reason.colour);
    }
  });
}

/** Makes the position that is shown the one from which the chapter's pupil starts. */
export function startHere(study: Study): void {
  study.edit(() => {
    walk(study.game.root, {
      enter(node) {
        if (!node.notes?.other?.[START_PROPERTY]) return;
        const rest = Object.entries(node.notes.other).filter(([name]) => name !== START_PROPERTY);
        study.setNotes({ other: rest.length > 0 ? Object.fromEntries(rest) : undefined }, node);
      },
    });
    study.setNotes({ other: { ...study.node.notes?.other, [START_PROPERTY]: ['1'] } });
  });
}
