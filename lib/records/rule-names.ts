import type { Rule } from '../rules/rule.ts';

/** The first that matches decides. The numbers are those of the Gomocup protocol. */
const SIGNS: readonly (readonly [Rule, RegExp])[] = [
  ['caro-exact', /caro-exact|^9$/i],
  ['caro', /caro|^8$/i],
  ['freestyle', /free[ -]?style|无禁|無禁|фристайл|^0$/i],
  [
    'renju',
    /renju|\brif\b|yamaguchi|soosyrv|taraguchi|tarannikov|sakata|连珠|連珠|有禁|山口|рэндзю|^4$/i,
  ],
  ['standard', /standard|gomoku|гомоку|^1$/i],
];

/** The win rule that a record's own words imply, such as renju for `Soosyrv-8`. */
export function ruleNamedBy(text: string): Rule | undefined {
  return SIGNS.find(([, sign]) => sign.test(text.trim()))?.[0];
}
