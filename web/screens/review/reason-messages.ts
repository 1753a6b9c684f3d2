/** The parts of a reason in Chinese. Its English is the library's, which the command line prints. */
export const WORDS = {
  'zh-Hans': {
    foul: '这是禁手，直接判负。',
    leaves: '这一手让',
    attack: (point: string, name: string): string => `可以在 ${point} 做成${name}`,
    vcf: (point: string): string => `可以从 ${point} 起连续冲四`,
    vct: (point: string): string => `可以从 ${point} 起连续攻击`,
    'forced-foul': (point: string): string => `可以从 ${point} 起进攻，追下禁手`,
    lead: (point: string): string => `从 ${point} 起取得胜势。`,
    until: (point: string, name: string): string => `，在 ${point} 做成${name}`,
    forced: (moves: number): string => `：${moves} 手内必胜。`,
  },
  'zh-Hant': {
    foul: '這是禁手，直接判負。',
    leaves: '這一手讓',
    attack: (point: string, name: string): string => `可以在 ${point} 做成${name}`,
    vcf: (point: string): string => `可以從 ${point} 起連續衝四`,
    vct: (point: string): string => `可以從 ${point} 起連續攻擊`,
    'forced-foul': (point: string): string => `可以從 ${point} 起進攻，追下禁手`,
    lead: (point: string): string => `從 ${point} 起取得勝勢。`,
    until: (point: string, name: string): string => `，在 ${point} 做成${name}`,
    forced: (moves: number): string => `：${moves} 手內必勝。`,
  },
};
