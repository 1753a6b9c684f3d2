import type { ReadContext } from '../read-context.ts';
import type { Token } from './tokens.ts';

/** After three stones or five, a colour may be a choice in Swap2, and say nothing of the next move. */
const SWAP_MOVES = [3, 5];

/** Warns of the first place where a game's own numbers or colours say that a move is missing. */
export function checkSequence(tokens: readonly Token[], context: ReadContext): void {
  let [moves, turns] = [0, 0];
  let label: Token[] = [];
  for (const token of tokens) {
    if (token.kind !== 'move') label.push(token);
    if (token.kind === 'filler') turns++;
    if (token.kind !== 'move') continue;
    const doubtful = label.find((each) => {
      if (each.kind === 'number') {
        // Numbers count moves or pairs, and on PlayOK a choice of colour takes a move's place.
        const fillers = label.slice(label.indexOf(each)).filter(({ kind }) => kind === 'filler');
        const expected = [moves, turns - fillers.length].flatMap((count) => [count, count >> 1]);
        return moves > 0 && !expected.includes(each.number - 1);
      }
      const isChoice = SWAP_MOVES.includes(moves) && /^(black|white)$/i.test(each.text);
      const wrongColour = moves % 2 === 0 ? 'white' : 'black';
      return each.kind === 'filler' && !isChoice && each.colour === wrongColour;
    });
    if (doubtful)
      return context.warn(
        'out-of-step',
        { game: context.games + 1, move: moves + 1 },
        doubtful.text,
      );
    [moves, turns, label] = [moves + 1, turns + 1, []];
  }
}
