import type { Lesson } from '../lesson.ts';

export const ATTACKS: readonly Lesson[] = [
  {
    id: 'single-attack',
    diagram: { setUp: 'd5e5/d6e3/b', script: 'f5 g5' },
    en: {
      title: 'Single attack',
      text: 'A three or a four on one line. It forces an answer, but one stone is enough: Black makes a three with f5, and White blocks at g5.',
    },
    'zh-Hans': {
      title: '单攻',
      text: '只在一条线上做活三或冲四。对方必须应，但一子就能挡住：黑方下 f5 活三，白方挡 g5。',
    },
    'zh-Hant': {
      title: '單攻',
      text: '只在一條線上做活三或衝四。對方必須應，但一子就能擋住：黑方下 f5 活三，白方擋 g5。',
    },
  },
  {
    id: 'double-attack',
    diagram: { setUp: 'c5d5e6e7/d6c4f3g7/b', script: 'e5 f5 e4 e3 e8' },
    en: {
      title: 'Double attack',
      text: 'One stone attacks on two lines at once: three-three, four-three or four-four. Black’s e5 makes two open threes, and White can block only one. In renju, Black may use only the four-three.',
    },
    'zh-Hans': {
      title: '双攻',
      text: '一子同时在两条线上进攻：三三、四三或四四。黑方下 e5 形成两个活三，白方只能挡住一个。在连珠中，黑方只能用四三。',
    },
    'zh-Hant': {
      title: '雙攻',
      text: '一子同時在兩條線上進攻：三三、四三或四四。黑方下 e5 形成兩個活三，白方只能擋住一個。在連珠中，黑方只能用四三。',
    },
  },
  {
    id: 'four-three',
    diagram: { rule: 'renju', setUp: 'b5c5d5e6e7/a5d6c4f3g7/b', script: 'e5 f5 e4 e3 e8' },
    en: {
      title: 'Four-three',
      text: 'A four and an open three from one stone, here e5. White must block the four at f5, and then the three becomes an open four. This is Black’s way to win in renju.',
    },
    'zh-Hans': {
      title: '四三',
      text: '一子同时形成冲四和活三，例如这里的 e5。白方必须在 f5 挡四，活三随即变成活四。这是连珠中黑方的取胜之道。',
    },
    'zh-Hant': {
      title: '四三',
      text: '一子同時形成衝四和活三，例如這裡的 e5。白方必須在 f5 擋四，活三隨即變成活四。這是連珠中黑方的取勝之道。',
    },
  },
  {
    id: 'double-threat',
    diagram: { setUp: 'b8c8d8e6f5h2h3h4/a8h1d7g4c3b5g7d2/b', script: 'e5 e8 h5 h6 g5 d5 i5' },
    en: {
      title: 'Double threat',
      text: 'One stone that opens two wins. Black’s e5 looks quiet, but prepares a four-three at e8 and another at h5. White cannot prevent both.',
    },
    'zh-Hans': {
      title: '一子双杀',
      text: '一子同时做出两种胜法。黑方的 e5 看似平淡，却同时准备了 e8 和 h5 两处四三，白方无法兼顾。',
    },
    'zh-Hant': {
      title: '一子雙殺',
      text: '一子同時做出兩種勝法。黑方的 e5 看似平淡，卻同時準備了 e8 和 h5 兩處四三，白方無法兼顧。',
    },
  },
  {
    id: 'counter-three',
    diagram: { setUp: 'd5e5f5/g6g7/w', script: 'g5' },
    en: {
      title: 'Counter-three',
      text: 'A block that makes an open three of its own. White’s g5 stops Black’s three, and now Black has a threat to answer.',
    },
    'zh-Hans': {
      title: '反三',
      text: '防守的同时形成自己的活三。白方下 g5 挡住黑方的活三，现在轮到黑方面对威胁了。',
    },
    'zh-Hant': {
      title: '反三',
      text: '防守的同時形成自己的活三。白方下 g5 擋住黑方的活三，現在輪到黑方面對威脅了。',
    },
  },
  {
    id: 'counter-four',
    diagram: { setUp: 'd5e5f5g9/g6g7g8/w', script: 'g5 g4' },
    en: {
      title: 'Counter-four',
      text: 'A block that makes a four. After White’s g5, Black has no time to attack and must answer at g4. Before you attack, look at where the block will land.',
    },
    'zh-Hans': {
      title: '反冲四',
      text: '防守的同时形成冲四。白方下 g5 之后，黑方来不及进攻，只能挡在 g4。进攻之前，先看看对方会挡在哪里。',
    },
    'zh-Hant': {
      title: '反衝四',
      text: '防守的同時形成衝四。白方下 g5 之後，黑方來不及進攻，只能擋在 g4。進攻之前，先看看對方會擋在哪裡。',
    },
  },
  {
    id: 'vcf',
    diagram: { setUp: 'b3c3d3e4e5f6g6/a3e2d4f5b7g8h4/b', script: 'e3 f3 e6 e7 d6 c6 h6' },
    en: {
      title: 'VCF',
      text: 'Victory by continuous fours. Every move is a four, so the defender never has a choice. Black plays e3, then e6, then the open four at d6.',
    },
    'zh-Hans': {
      title: '连续冲四胜',
      text: '每一手都是四，防守方始终别无选择，简称 VCF。黑方先下 e3，再下 e6，最后在 d6 形成活四。',
    },
    'zh-Hant': {
      title: '連續衝四勝',
      text: '每一手都是四，防守方始終別無選擇，簡稱 VCF。黑方先下 e3，再下 e6，最後在 d6 形成活四。',
    },
  },
  {
    id: 'vct',
    diagram: { setUp: 'c4d4e6f7g7/d5f6c2g2b8/b', script: 'e4 f4 e7 e5 h7 d7 i7' },
    en: {
      title: 'VCT',
      text: 'Victory by continuous threats, which may be threes as well as fours. The defender has choices, and the attack must beat them all. Black makes a three with e4 and, whichever end White blocks, two more with e7.',
    },
    'zh-Hans': {
      title: '连续攻击胜',
      text: '连续用活三或冲四进攻直到获胜，简称 VCT。防守方有多种选择，进攻必须全部算清。黑方下 e4 活三，无论白方挡哪一端，再下 e7 都是两个活三。',
    },
    'zh-Hant': {
      title: '連續攻擊勝',
      text: '連續用活三或衝四進攻直到獲勝，簡稱 VCT。防守方有多種選擇，進攻必須全部算清。黑方下 e4 活三，無論白方擋哪一端，再下 e7 都是兩個活三。',
    },
  },
  {
    id: 'forced-foul',
    diagram: { rule: 'renju', setUp: 'c5d5e6e7/d6g3h2c3/w', script: 'f4 e5' },
    en: {
      title: 'Win by forcing a foul',
      text: 'In renju, White can aim a four at a forbidden point. After f4 the only block is e5, a double three. Black loses by playing there, and loses by playing anywhere else.',
    },
    'zh-Hans': {
      title: '追下取胜',
      text: '在连珠中，白方可以把冲四对准黑方的禁手点。白方下 f4 之后，唯一的挡点 e5 是三三禁手。黑方挡也是输，不挡也是输。',
    },
    'zh-Hant': {
      title: '追下取勝',
      text: '在連珠中，白方可以把衝四對準黑方的禁手點。白方下 f4 之後，唯一的擋點 e5 是三三禁手。黑方擋也是輸，不擋也是輸。',
    },
  },
  {
    id: 'free-win',
    diagram: { rule: 'renju', setUp: 'd6c4f3g7h2/c5d5e6e7/w', script: 'e5 f5 e4 e3 e8' },
    en: {
      title: 'Free win',
      text: 'Any win that does not come from forcing a foul. Here White plays the double three at e5, which only Black is denied, and goes on to make five.',
    },
    'zh-Hans': {
      title: '自由取胜',
      text: '不靠逼迫对方下禁手而取得的胜利。这里白方下 e5 形成三三（只有黑方不能这样下），随后连成五子。',
    },
    'zh-Hant': {
      title: '自由取勝',
      text: '不靠逼迫對方下禁手而取得的勝利。這裡白方下 e5 形成三三（只有黑方不能這樣下），隨後連成五子。',
    },
  },
];
