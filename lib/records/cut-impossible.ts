import { indexOfPoint, POINTS } from './grid.ts';
import { checkDepth } from './problems.ts';
import { newNode, walk, type GameTree, type SetUp, type TreeNode } from './tree.ts';

type OnCut = (code: 'off-board' | 'occupied', move: number, found: string) => void;

/** Shared, because making one for each of many short games takes longer than checking them. */
const BOARD = new Uint8Array(POINTS.length);

function applySetUp(isTaken: Uint8Array, { black, white, empty }: SetUp): void {
  for (const point of empty) isTaken[indexOfPoint(point)] = 0;
  for (const point of [...black, ...white]) isTaken[indexOfPoint(point)] = 1;
}

/** Ends each line before a move that is off the board or on a stone, and counts the nodes left. */
export function cutImpossibleMoves({ root, size }: GameTree, onCut: OnCut): number {
  let isTaken = BOARD.fill(0);
  const beforeSetUps: (typeof isTaken)[] = [];
  const cut = new Set<TreeNode>();
  let moves = 0;
  let nodes = 0;

  const undoSetUp = (node: TreeNode): void => {
    if (node.notes?.setUp) isTaken = beforeSetUps.pop() ?? isTaken;
  };

  walk(root, {
    enter(node, _, depth) {
      checkDepth(depth);
      if (node.notes?.setUp) {
        beforeSetUps.push(isTaken.slice());
        applySetUp(isTaken, node.notes.setUp);
      }
      if (node.move !== undefined && node.move !== 'pass') {
        const index = indexOfPoint(node.move, size);
        if (index < 0 || isTaken[index]) {
          onCut(index < 0 ? 'off-board' : 'occupied', moves + 1, node.move);
          cut.add(node);
          undoSetUp(node);
          return false;
        }
        isTaken[index] = 1;
      }
      if (node.move !== undefined) moves++;
      nodes++;
      return true;
    },
    leave(node) {
      if (node.move !== undefined) moves--;
      if (node.move !== undefined && node.move !== 'pass') isTaken[indexOfPoint(node.move)] = 0;
      undoSetUp(node);
      if (cut.size > 0) removeCutChildren(node, cut);
    },
  });
  return nodes;
}

/** If the main line is cut, an empty node takes its place, so that no variation becomes the game. */
function removeCutChildren(node: TreeNode, cut: Set<TreeNode>): void {
  const [first] = node.children;
  const kept = node.children.filter((child) => !cut.delete(child));
  const isPromoted = kept.length > 0 && kept[0] !== first;

  if (kept.length < node.children.length) node.children = isPromoted ? [newNode(), ...kept] : kept;
}
