/** The character sets that the app offers. Any WHATWG label can be chosen. */
export const CHARSETS = [
  ...['utf-8', 'gb18030', 'big5', 'shift_jis', 'euc-kr'],
  ...['windows-1252', 'windows-1251'],
] as const;
