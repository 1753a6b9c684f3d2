import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    title: 'Guide',
    howToUse: 'Every board can be played. Follow the green ring, or try moves of your own.',
    contents: 'Chapters',
    chapters: {
      rules: {
        name: 'Rules',
        lead: 'Black moves first, the players take turns, and stones never move. The rules differ only in which rows win.',
      },
      shapes: {
        name: 'Shapes',
        lead: 'A shape is named for what one more stone would make of it. Learn to see threes and fours, and you will know when you must defend.',
      },
      attacks: {
        name: 'Attacks',
        lead: 'One threat is easily blocked. Games are won by making two at once, and by forcing moves that lead there.',
      },
      fouls: {
        name: 'Fouls',
        lead: 'Moving first is a great advantage, so renju forbids Black three kinds of move. Each loses the game, unless it also makes exactly five. White has no fouls. A red cross marks each forbidden point.',
      },
      'opening-rules': {
        name: 'Opening rules',
        lead: 'Opening rules make the start fair. Most let one player set up the stones and the other choose a colour, or “swap”. The stones stay, and the colours still alternate.',
      },
      openings: {
        name: 'The 26 openings',
        lead: 'In renju, move 1 is the centre, move 2 touches it and move 3 is within the central 5×5. Turned and mirrored positions count as one, which leaves 26. Each is named for a star or a moon.',
      },
    },
    tryOpening: 'Choose an opening below, or start again and place one yourself to learn its name.',
    openingTitle: (name: string, meaning: string): string => `${name}, ${meaning}`,
    lesson: (name: string): string => `Lesson: ${name}`,
    blackLoses: 'Black loses.',
    nextChapter: (name: string): string => `Next: ${name}`,
    play: 'Play a game',
    boardOf: (title: string): string => `Board: ${title}`,
    next: 'Next move',
    again: 'Start again',
    suggested: 'suggested',
    seat: { 0: 'Player 1', 1: 'Player 2' },
    holding: (player: string, colour: string): string => `${player} (${colour})`,
    toMove: (side: string): string => `${side} to move.`,
    asks: (player: string, instruction: string): string => `${player}: ${instruction}`,
    played: (side: string, point: string, made: string[]): string =>
      made.length > 0 ? `${side} ${point}: ${made.join(' and ')}.` : `${side} ${point}.`,
    threat: {
      three: { solid: 'open three', split: 'split three' },
      four: { solid: 'closed four', split: 'split four' },
      'open-four': { solid: 'open four', split: 'open four' },
    },
  },
  'zh-Hans': {
    title: '指南',
    howToUse: '每个棋盘都可以落子。跟着绿圈走，或者试试自己的下法。',
    contents: '章节',
    chapters: {
      rules: {
        name: '规则',
        lead: '黑方先行，双方轮流落子，落子后不再移动。各种规则的区别，只在于怎样的连线才算赢。',
      },
      shapes: {
        name: '棋形',
        lead: '棋形的名称，取决于再下一子能变成什么。认得三和四，就知道何时必须防守。',
      },
      attacks: {
        name: '攻防',
        lead: '单个威胁很容易挡住。取胜要靠同时造出两个威胁，以及通向这一步的连续先手。',
      },
      fouls: {
        name: '禁手',
        lead: '先行的优势很大，所以连珠禁止黑方下三种棋。下出即负，除非同时恰好连成五子。白方没有禁手。红叉标出的就是禁手点。',
      },
      'opening-rules': {
        name: '开局规则',
        lead: '开局规则让双方机会均等。多数规则由一方摆子，另一方选择执黑或执白，也就是“交换”。棋子不动，黑白仍然轮流落下。',
      },
      openings: {
        name: '26 种开局',
        lead: '连珠的第一手下在天元，第二手紧挨着它，第三手在中央 5×5 范围内。旋转或翻转后相同的只算一种，共有 26 种，各以“星”或“月”命名。',
      },
    },
    tryOpening: '在下方选一种开局，或者从头开始，自己摆三子，看看它叫什么。',
    openingTitle: (name) => name,
    lesson: (name) => `课程：${name}`,
    blackLoses: '黑方判负。',
    nextChapter: (name) => `下一章：${name}`,
    play: '来下一局',
    boardOf: (title) => `棋盘：${title}`,
    next: '下一手',
    again: '从头开始',
    suggested: '建议落点',
    seat: { 0: '甲方', 1: '乙方' },
    holding: (player, colour) => `${player}（${colour}）`,
    toMove: (side) => `轮到${side}。`,
    asks: (player, instruction) => `${player}：${instruction}`,
    played: (side, point, made) =>
      made.length > 0 ? `${side} ${point}：${made.join('、')}。` : `${side} ${point}。`,
    threat: {
      three: { solid: '活三', split: '跳三' },
      four: { solid: '冲四', split: '跳冲四' },
      'open-four': { solid: '活四', split: '活四' },
    },
  },
  'zh-Hant': {
    title: '指南',
    howToUse: '每個棋盤都可以落子。跟著綠圈走，或者試試自己的下法。',
    contents: '章節',
    chapters: {
      rules: {
        name: '規則',
        lead: '黑方先行，雙方輪流落子，落子後不再移動。各種規則的區別，只在於怎樣的連線才算贏。',
      },
      shapes: {
        name: '棋形',
        lead: '棋形的名稱，取決於再下一子能變成什麼。認得三和四，就知道何時必須防守。',
      },
      attacks: {
        name: '攻防',
        lead: '單個威脅很容易擋住。取勝要靠同時造出兩個威脅，以及通向這一步的連續先手。',
      },
      fouls: {
        name: '禁手',
        lead: '先行的優勢很大，所以連珠禁止黑方下三種棋。下出即負，除非同時恰好連成五子。白方沒有禁手。紅叉標出的就是禁手點。',
      },
      'opening-rules': {
        name: '開局規則',
        lead: '開局規則讓雙方機會均等。多數規則由一方擺子，另一方選擇執黑或執白，也就是「交換」。棋子不動，黑白仍然輪流落下。',
      },
      openings: {
        name: '26 種開局',
        lead: '連珠的第一手下在天元，第二手緊挨著它，第三手在中央 5×5 範圍內。旋轉或翻轉後相同的只算一種，共有 26 種，各以「星」或「月」命名。',
      },
    },
    tryOpening: '在下方選一種開局，或者從頭開始，自己擺三子，看看它叫什麼。',
    openingTitle: (name) => name,
    lesson: (name) => `課程：${name}`,
    blackLoses: '黑方判負。',
    nextChapter: (name) => `下一章：${name}`,
    play: '來下一局',
    boardOf: (title) => `棋盤：${title}`,
    next: '下一手',
    again: '從頭開始',
    suggested: '建議落點',
    seat: { 0: '甲方', 1: '乙方' },
    holding: (player, colour) => `${player}（${colour}）`,
    toMove: (side) => `輪到${side}。`,
    asks: (player, instruction) => `${player}：${instruction}`,
    played: (side, point, made) =>
      made.length > 0 ? `${side} ${point}：${made.join('、')}。` : `${side} ${point}。`,
    threat: {
      three: { solid: '活三', split: '跳三' },
      four: { solid: '衝四', split: '跳衝四' },
      'open-four': { solid: '活四', split: '活四' },
    },
  },
  ja: {
    title: 'ルールと用語',
    howToUse: 'どの盤にも石を打てます。緑の輪をたどっても、自由に試してもかまいません。',
    contents: '目次',
    chapters: {
      rules: {
        name: 'ルール',
        lead: '黒から交互に打ち、置いた石は動かしません。ルールの違いは、どの並びを勝ちとするかだけです。',
      },
      shapes: {
        name: '形',
        lead: '形の名前は、あと1手で何になるかで決まります。三と四が見えれば、いつ防ぐべきかが分かります。',
      },
      attacks: {
        name: '攻め',
        lead: '狙いが一つなら簡単に止められます。勝つには、追い手を重ねて二つの狙いを同時に作ります。',
      },
      fouls: {
        name: '禁手',
        lead: '先手はとても有利なので、連珠では黒に三種類の手を禁じています。同時に五連ができる場合を除き、打てば負けです。白に禁手はありません。赤い×印が禁点です。',
      },
      'opening-rules': {
        name: '開局規定',
        lead: '開局規定は序盤を公平にします。多くは一人が石を置き、もう一人が色を選びます（交替）。石はそのままで、黒と白が交互に打つことも変わりません。',
      },
      openings: {
        name: '26珠型',
        lead: '連珠では、1手目は天元、2手目はその隣、3手目は中央5×5の中に打ちます。回転や反転で重なる形を一つと数えると26通りあり、それぞれに星か月の名前が付いています。',
      },
    },
    tryOpening: '下から珠型を選んでください。最初に戻って自分で打つと、その名前が分かります。',
    openingTitle: (name) => name,
    lesson: (name) => `レッスン：${name}`,
    blackLoses: '黒の負けです。',
    nextChapter: (name) => `次へ：${name}`,
    play: '対局する',
    boardOf: (title) => `盤：${title}`,
    next: '次の手',
    again: '最初から',
    suggested: 'おすすめ',
    seat: { 0: '先手', 1: '後手' },
    holding: (player, colour) => `${player}（${colour}）`,
    toMove: (side) => `${side}の番です。`,
    asks: (player, instruction) => `${player}：${instruction}`,
    played: (side, point, made) =>
      made.length > 0 ? `${side}${point}：${made.join('と')}。` : `${side}${point}。`,
    threat: {
      three: { solid: '三', split: '飛び三' },
      four: { solid: '四', split: '飛び四' },
      'open-four': { solid: '棒四', split: '棒四' },
    },
  },
  ru: {
    title: 'Справочник',
    howToUse: 'На каждой доске можно играть. Следуйте за зелёным кольцом или пробуйте свои ходы.',
    contents: 'Разделы',
    chapters: {
      rules: {
        name: 'Правила',
        lead: 'Первыми ходят чёрные, ходы чередуются, а камни не передвигают. Правила различаются лишь тем, какие ряды выигрывают.',
      },
      shapes: {
        name: 'Построения',
        lead: 'Построение называют по тому, что сделает из него ещё один камень. Научитесь видеть тройки и четвёрки — и будете знать, когда пора защищаться.',
      },
      attacks: {
        name: 'Атака',
        lead: 'Одну угрозу закрыть легко. Выигрывают двумя угрозами сразу и форсирующими ходами, которые к ним ведут.',
      },
      fouls: {
        name: 'Фолы',
        lead: 'Первый ход даёт большой перевес, поэтому в рэндзю чёрным запрещены три вида ходов. Каждый проигрывает, если только не ставит ровно пять. У белых фолов нет. Запрещённые пункты отмечены красным крестиком.',
      },
      'opening-rules': {
        name: 'Регламенты',
        lead: 'Дебютный регламент уравнивает шансы. Обычно один игрок ставит камни, а другой выбирает цвет. Камни остаются на месте, и цвета по-прежнему чередуются.',
      },
      openings: {
        name: '26 дебютов',
        lead: 'В рэндзю первый ход делают в центр, второй — вплотную к нему, третий — в центральном квадрате 5×5. Без поворотов и отражений остаётся 26 позиций. Каждая названа в честь звезды или луны.',
      },
    },
    tryOpening:
      'Выберите дебют ниже или начните заново и поставьте его сами, чтобы узнать название.',
    openingTitle: (name) => name,
    lesson: (name) => `Урок: ${name}`,
    blackLoses: 'Чёрные проигрывают.',
    nextChapter: (name) => `Дальше: ${name}`,
    play: 'Сыграть партию',
    boardOf: (title) => `Доска: ${title}`,
    next: 'Вперёд',
    again: 'Сначала',
    suggested: 'предлагаемый ход',
    seat: { 0: 'Игрок 1', 1: 'Игрок 2' },
    holding: (player, colour) => `${player} (${colour.toLowerCase()})`,
    toMove: (side) => `Ход: ${side.toLowerCase()}.`,
    asks: (player, instruction) => `${player}: ${instruction}`,
    played: (side, point, made) =>
      made.length > 0 ? `${side} ${point}: ${made.join(' и ')}.` : `${side} ${point}.`,
    threat: {
      three: { solid: 'открытая тройка', split: 'тройка с разрывом' },
      four: { solid: 'четвёрка', split: 'четвёрка с разрывом' },
      'open-four': { solid: 'открытая четвёрка', split: 'открытая четвёрка' },
    },
  },
});
