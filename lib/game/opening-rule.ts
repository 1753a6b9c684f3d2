import { centreOf, distanceBetween, type Point } from '../rules/point.ts';
import type { Colour } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

const RENJU_OPENING_RULES = ['rif', 'yamaguchi', 'soosyrv-8', 'taraguchi-10'] as const;

export const OPENING_RULES = [
  'free',
  'centre',
  'pro',
  'long-pro',
  'swap',
  'swap2',
  ...RENJU_OPENING_RULES,
] as const;

export type OpeningRule = (typeof OPENING_RULES)[number];

/** A square around the centre of the board. A width of 1 is the centre point alone. */
export interface Zone {
  readonly kind: 'within' | 'outside';
  readonly width: number;
}

export type SwapAlternative = 'add-two' | 'offer-ten';

/** One step of an opening rule. `by` is the colour that the acting player holds at that moment. */
export type Stage = { readonly by: Colour } & (
  | { readonly kind: 'move'; readonly zone?: Zone }
  | {
      readonly kind: 'swap';
      /** A third choice, whose stages replace the rest of the rule. */
      readonly alternative?: { readonly type: SwapAlternative; readonly stages: readonly Stage[] };
    }
  | { readonly kind: 'declare'; readonly max: number }
  /** Without a count, as many as were declared. */
  | { readonly kind: 'offer'; readonly count?: number }
  | { readonly kind: 'choose' }
);

/** Yamaguchi sets no limit. This one leaves enough distinct points after any four stones. */
const MOST_YAMAGUCHI_OFFERS = 20;

const within = (width: number): Zone => ({ kind: 'within', width });
const outside = (width: number): Zone => ({ kind: 'outside', width });
const move = (by: Colour, zone?: Zone): Stage => ({ kind: 'move', by, ...(zone && { zone }) });
const maySwap = (by: Colour): Stage => ({ kind: 'swap', by });
const declares = (by: Colour, max: number): Stage => ({ kind: 'declare', by, max });
const fifthMoves = (count?: number): Stage[] => [
  { kind: 'offer', by: 'black', ...(count && { count }) },
  { kind: 'choose', by: 'white' },
];

const CENTRE = move('black', within(1));
const ANY_THREE_STONES = [move('black'), move('black'), move('black')];
const ONE_OF_THE_26 = [CENTRE, move('black', within(3)), move('black', within(5))];

export const OPENING_STAGES: Readonly<Record<OpeningRule, readonly Stage[]>> = {
  free: [],
  centre: [CENTRE],
  pro: [CENTRE, move('white'), move('black', outside(5))],
  'long-pro': [CENTRE, move('white'), move('black', outside(7))],
  swap: [...ANY_THREE_STONES, maySwap('white')],
  swap2: [
    ...ANY_THREE_STONES,
    {
      kind: 'swap',
      by: 'white',
      alternative: { type: 'add-two', stages: [move('white'), move('white'), maySwap('black')] },
    },
  ],
  rif: [...ONE_OF_THE_26, maySwap('white'), move('white'), ...fifthMoves(2)],
  yamaguchi: [
    ...ONE_OF_THE_26,
    declares('black', MOST_YAMAGUCHI_OFFERS),
    maySwap('white'),
    move('white'),
    ...fifthMoves(),
  ],
  'soosyrv-8': [
    ...ONE_OF_THE_26,
    maySwap('white'),
    move('white'),
    declares('white', 8),
    maySwap('black'),
    ...fifthMoves(),
  ],
  'taraguchi-10': [
    CENTRE,
    maySwap('white'),
    move('white', within(3)),
    maySwap('black'),
    move('black', within(5)),
    maySwap('white'),
    move('white', within(7)),
    { kind: 'swap', by: 'black', alternative: { type: 'offer-ten', stages: fifthMoves(10) } },
    move('black', within(9)),
    maySwap('white'),
  ],
};

/** The opening rules that can be played under this win rule on this board. */
export function openingRulesFor(rule: Rule, size: number): OpeningRule[] {
  return OPENING_RULES.filter((opening) => {
    if (RENJU_OPENING_RULES.some((each) => each === opening))
      return rule === 'renju' && size === 15;
    const zones = OPENING_STAGES[opening].flatMap(
      (stage) => (stage.kind === 'move' && stage.zone) || [],
    );
    return zones.every(({ width }) => size % 2 === 1 && width < size);
  });
}

export function defaultOpeningRule(rule: Rule, size: number): OpeningRule {
  return rule === 'renju' && size % 2 === 1 ? 'centre' : 'free';
}

export function isInZone(point: Point, zone: Zone, size: number): boolean {
  const isInside = distanceBetween(point, centreOf(size)) < zone.width / 2;
  return isInside === (zone.kind === 'within');
}
