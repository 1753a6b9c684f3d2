import type { Point } from './point.ts';
import type { Move } from './position.ts';
import { SYMMETRIES, transformPoint } from './symmetry.ts';

export interface NamedOpening {
  /** D1 to D13 are the direct openings, and I1 to I13 the indirect. */
  readonly id: string;
  readonly moves: readonly [Point, Point, Point];
  readonly romaji: string;
  readonly english: string;
  readonly simplified: string;
  readonly traditional: string;
}

type Row = [third: Point, romaji: string, english: string, simplified: string, traditional: string];

const DIRECT: Row[] = [
  ['h10', 'Kansei', 'Cold Star', '寒星', '寒星'],
  ['i10', 'Keigetsu', 'Valley Moon', '溪月', '溪月'],
  ['j10', 'Sosei', 'Distant Star', '疏星', '疏星'],
  ['i9', 'Kagetsu', 'Flower Moon', '花月', '花月'],
  ['j9', 'Zangetsu', 'Waning Moon', '残月', '殘月'],
  ['i8', 'Ugetsu', 'Rain Moon', '雨月', '雨月'],
  ['j8', 'Kinsei', 'Gold Star', '金星', '金星'],
  ['h7', 'Shogetsu', 'Pine Moon', '松月', '松月'],
  ['i7', 'Kyugetsu', 'Hill Moon', '丘月', '丘月'],
  ['j7', 'Shingetsu', 'New Moon', '新月', '新月'],
  ['h6', 'Zuisei', 'Lucky Star', '瑞星', '瑞星'],
  ['i6', 'Sangetsu', 'Mountain Moon', '山月', '山月'],
  ['j6', 'Yusei', 'Wandering Star', '游星', '遊星'],
];

const INDIRECT: Row[] = [
  ['j10', 'Chosei', 'Long Star', '长星', '長星'],
  ['j9', 'Kyogetsu', 'Gorge Moon', '峡月', '峽月'],
  ['j8', 'Kosei', 'Constant Star', '恒星', '恆星'],
  ['j7', 'Suigetsu', 'Water Moon', '水月', '水月'],
  ['j6', 'Ryusei', 'Shooting Star', '流星', '流星'],
  ['i8', 'Ungetsu', 'Cloud Moon', '云月', '雲月'],
  ['i7', 'Hogetsu', 'Bay Moon', '浦月', '浦月'],
  ['i6', 'Rangetsu', 'Storm Moon', '岚月', '嵐月'],
  ['h7', 'Gingetsu', 'Silver Moon', '银月', '銀月'],
  ['h6', 'Myojo', 'Bright Star', '明星', '明星'],
  ['g7', 'Shagetsu', 'Slanting Moon', '斜月', '斜月'],
  ['g6', 'Meigetsu', 'Famous Moon', '名月', '名月'],
  ['f6', 'Suisei', 'Comet', '彗星', '彗星'],
];

function family(letter: string, second: Point, rows: Row[]): NamedOpening[] {
  return rows.map(([third, romaji, english, simplified, traditional], index) => ({
    id: `${letter}${index + 1}`,
    moves: ['h8', second, third],
    romaji,
    english,
    simplified,
    traditional,
  }));
}

export const NAMED_OPENINGS: readonly NamedOpening[] = [
  ...family('D', 'h9', DIRECT),
  ...family('I', 'i9', INDIRECT),
];

/** The renju opening that a 15×15 game's first three moves make, in any orientation. */
export function namedOpening(moves: readonly Move[], size: number): NamedOpening | undefined {
  if (size !== 15) return undefined;
  return NAMED_OPENINGS.find((opening) =>
    SYMMETRIES.some((symmetry) =>
      opening.moves.every((point, index) => transformPoint(point, symmetry, size) === moves[index]),
    ),
  );
}
