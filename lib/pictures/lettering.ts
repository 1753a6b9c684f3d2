import type { Figure, Spot } from './scene.ts';

/**
 * Node has no fonts, so the few characters of a diagram are pen strokes. Each pair of digits is a
 * point on a grid 4 wide and 8 high, from the top left, and a space lifts the pen.
 */
// prettier-ignore
const STROKES: Record<string, string> = {
  0: '103042463818060210', 1: '022028', 2: '01103041430848', 3: '01103041433414344547381807',
  4: '38300646', 5: '400004334547381807', 6: '3011030718384745341405', 7: '004018',
  8: '14030110304143341405071838474534', 9: '1837454130100103143443',
  A: '082048 1535', B: '080030414334043445473808', C: '4130100206183847',
  D: '00304246380800', E: '40000848 0434', F: '400008 0434', G: '41301002061838474424',
  H: '0008 4048 0444', I: '2028 1030 1838', J: '3037281807', K: '0008 4005 1448', L: '000848',
  M: '0800254048', N: '08004840', O: '103042463818060210', P: '08003041443505',
  Q: '103042463818060210 2648', R: '08003041433404 2448', S: '413010010314344547381807',
  T: '0040 2028', U: '000718384740', V: '002840',
};

const GRID_HEIGHT = 8;
const GRID_WIDTH = 4;
const ADVANCE = 6.2;
const PEN_WIDTH = 1.25;

export function strokesOf({ at, height, text, ink }: Figure & { kind: 'text' }): Figure[] {
  const unit = height / GRID_HEIGHT;
  const left = at[0] - (unit * (ADVANCE * (text.length - 1) + GRID_WIDTH)) / 2;
  return [...text].flatMap((character, index) =>
    STROKES[character].split(' ').map((stroke): Figure => {
      const through = (stroke.match(/../g) ?? []).map(([x, y]): Spot => [
        left + unit * (index * ADVANCE + Number(x)),
        at[1] + unit * (Number(y) - GRID_HEIGHT / 2),
      ]);
      return { kind: 'stroke', through, width: PEN_WIDTH * unit, ink };
    }),
  );
}
