import { ruleNamedBy } from './rule-names.ts';

/** The rule and the size of the board, in a file's own words. */
export interface Settings {
  rule?: string;
  size?: string;
}

const RULE = String.raw`rules?|ruleset|[规規][则則]|ルール|правила`;
/** A bare "Board: 3" is a table in a team match. */
const SIZE = String.raw`(?:board[ _]?)?size|board(?=\W{1,3}\d+ ?[x×])|棋[盘盤](?:大小|尺寸)?`;
const SETTING = new RegExp(
  String.raw`(?<![a-z])(?:(?<rule>${RULE})|${SIZE})(?<sign>[\s,;:="]{1,6})` +
    String.raw`(?<value>[^\s,;|"()[\]][^\n,;|"()[\]]{0,40}?)(?= *(?:[\r\n,;|"()[\]]|$|(?:${RULE}|${SIZE}) *[:=]))`,
  'giu',
);

/**
 * Finds `Rule: Renju`, `规则:有禁手`, `Size = 19` or `[Rule "Renju"]` in a line. `isAll` says that the
 * line holds nothing else.
 */
export function settingsIn(plain: string): { settings: Settings; isAll: boolean } {
  const settings: Settings = {};
  const rest = plain.replace(SETTING, (whole: string, ...parts: unknown[]) => {
    const { rule, sign, value } = parts.at(-1) as Record<string, string>;
    const isUnderstood = rule ? ruleNamedBy(value) : /^\d+( ?[x×] ?\d+)?$/i.test(value);
    // Without a colon or the like, these are ordinary words unless a rule or a size follows.
    if (!/[:=]|^ "$/.test(sign) && !(isUnderstood && plain.startsWith(whole))) return whole;
    settings[rule ? 'rule' : 'size'] = value;
    return '';
  });
  return { settings, isAll: rest !== plain && !/[\p{L}\d]/u.test(rest) };
}
