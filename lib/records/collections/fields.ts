import { COLOURS } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { textLine } from '../formats/text-lines.ts';
import { movesIn, tokenise, type Token } from '../lists/tokens.ts';

// A row of a table, an object in JSON and a drawn board all describe a game or a problem by fields.

/** The names that people give each field, without spaces, underscores and what is in brackets. */
const NAMES = {
  moves: /^(moves|movelist|record|notation|棋[谱譜]|[着著][法手]|手順|ходы|запись)$/,
  /** The stones of a problem, as moves or in set-up notation. */
  position: /^(position|stones|局面|позиция)$/,
  blackStones: /^blackstones$/,
  whiteStones: /^whitestones$/,
  side: /^(side|sidetomove|tomove|toplay|turn|(next|current)player|playertomove|手番)$/,
  solution: /^(solution|答案|正解|решение)$/,
  goal: /^(goal|kind)$/,
  rule: /^(rules?|[规規][则則]|ルール|правила)$/,
  size: /^((board)?size|棋[盘盤](大小)?)$/,
  black: /^(black(player|name)?|playerblack|[黑黒][方棋]?|先手|ч[её]рные)$/,
  white: /^(white(player|name)?|playerwhite|白[方棋]?|[后後]手|белые)$/,
  result: /^(result|winner|[结結]果|[胜勝][负負方者敗]|результат)$/,
  title: /^(title|name|[标標][题題]|название)$/,
  event: /^(event|tournament|[赛賽]事|大会|турнир)$/,
  round: /^(round|[轮輪]次)$/,
  date: /^(date|日期|日付|дата)$/,
  comment: /^(comment|description|notes?|[备備][注註])$/,
};

/** A line of text that gives a problem's moves. */
export const SOLUTION = /^(?:solution|answer|答案|正解|解答|решение)\s*:(.+)$/i;

export type Field = keyof typeof NAMES;
export type Fields = Partial<Record<Field, string>> & { likelyRule?: Rule };

export function fieldNamed(name: string): Field | undefined {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|[\s_-]/g, '');
  return (Object.keys(NAMES) as Field[]).find((field) => NAMES[field].test(plain));
}

/** An `answer` may be words, such as "win", and is a solution only if it starts with a point. */
export function isAnswer(name: string, text: string): boolean {
  return /^answer$/i.test(name) && tokensOf(text).at(0)?.kind === 'move';
}

export function hasStones({ moves, position, blackStones, whiteStones }: Fields): boolean {
  return Boolean(moves || position || blackStones || whiteStones);
}

/** `black` and `white` hold players in a game, and stones in a problem. */
export function withColouredStones(fields: Fields): Fields {
  const result = { ...fields };
  for (const colour of COLOURS) {
    const tokens = tokensOf(fields[colour]);
    const points = movesIn(tokens).length;
    // A name beside a game's moves may look like two points, as R2D2 junior does.
    const isPlain = points === tokens.length;
    const isStones =
      (points > 1 && (isPlain || !fields.moves)) || (points === 1 && isPlain && !fields.moves);
    if (isStones) [result[`${colour}Stones`], result[colour]] = [fields[colour], undefined];
  }
  return result;
}

export function tokensOf(text: string = ''): Token[] {
  return tokenise(textLine(text.replace(/\s/g, ' '), 1).plain);
}
