import { opponentOf, type Colour } from '../rules/position.ts';
import { START_PROPERTY } from './renlib/layout.ts';
import { mainPath, TEXT_FIELDS, walk, type GameTree, type TreeNode } from './tree.ts';

/** The parts of a record that some format cannot hold, as a sentence names them. */
export const PART_NAMES = {
  games: 'more than one game',
  variations: 'variations',
  'set-up': 'set-up stones (they become moves)',
  order: 'moves together with set-up stones (it gives one position)',
  passes: 'passes or the moves after one',
  turns: 'two moves in a row by one side',
  comments: 'comments',
  labels: 'labels',
  marks: 'marks',
  arrows: 'arrows',
  signs: 'the signs ! and ?',
  start: 'the position to start from',
  times: 'move times',
  players: 'players’ names',
  result: 'the result',
  details: 'other details',
  rule: 'the rule',
  size: 'the board size',
  text: 'this text in a form that RenLib shows',
} as const;

export type Part = keyof typeof PART_NAMES;

function partsOfNode({ move, notes = {}, children }: TreeNode): (Part | false | undefined)[] {
  // The only mark that a lib file holds is a triangle on the node's own move.
  const isOwnTriangle = notes.marks?.every((m) => m.point === move && m.shape === 'triangle');
  return [
    children.length > 1 && 'variations',
    move === 'pass' && 'passes',
    notes.setUp && 'set-up',
    Boolean(notes.comment || notes.title) && 'comments',
    Boolean(notes.labels?.length) && 'labels',
    notes.marks && (isOwnTriangle ? 'labels' : 'marks'),
    Boolean(notes.arrows?.length) && 'arrows',
    notes.sign && 'signs',
    notes.other?.[START_PROPERTY] && 'start',
    notes.timeMs !== undefined && 'times',
    Object.keys(notes.other ?? {}).some((name) => name !== START_PROPERTY) && 'details',
  ];
}

/** What a game has besides one line of stones. Each writer judges the board size itself. */
export function partsOf({ root, info, ruleIsGuess }: GameTree): Set<Part> {
  const parts = new Set<Part>();
  const toMove: (Colour | undefined)[] = [];
  walk(root, {
    enter(node, parent, depth) {
      const expected = node.notes?.setUp ? undefined : parent ? toMove[depth - 1] : 'black';
      if (node.colour && expected && node.colour !== expected) parts.add('turns');
      toMove[depth] = node.colour ? opponentOf(node.colour) : expected;
      if (!node.notes && node.move !== 'pass' && node.children.length < 2) return;
      for (const part of partsOfNode(node)) if (part) parts.add(part);
    },
  });
  for (const field of TEXT_FIELDS.filter((each) => info[each])) {
    if (field === 'black' || field === 'white') parts.add('players');
    else parts.add(field === 'ending' ? 'result' : 'details');
  }
  if (parts.has('set-up') && mainPath(root).some(({ move }) => move)) parts.add('order');
  if (info.winner) parts.add('result');
  if (!ruleIsGuess) parts.add('rule');
  return parts;
}
