import * as limits from '../../lib/records/limits.ts';
import { PART_NAMES, type Part } from '../../lib/records/losses.ts';
import {
  describeProblem,
  ERROR_SENTENCES,
  PLACE_PARTS,
  WARNING_SENTENCES,
} from '../../lib/records/problems.ts';
import type { RecordError, RecordWarning } from '../../lib/records/problems.ts';
import { MAX_SIZE, MIN_SIZE } from '../../lib/rules/position.ts';
import { locale } from '../i18n/locale.svelte.ts';
import { defineMessages } from '../i18n/messages.ts';

const t = defineMessages({
  en: {
    sentences: { ...ERROR_SENTENCES, ...WARNING_SENTENCES },
    units: { game: 'game', move: 'move', line: 'line', column: 'column', byte: 'byte' },
    parts: PART_NAMES as Record<Part, string>,
  },
  'zh-Hans': {
    sentences: {
      empty: () => '文件是空的。',
      'too-large': () => `文件超过 ${limits.MAX_FILE_MB} MB。`,
      'too-many-games': () => `文件中的对局超过 ${limits.MAX_GAMES} 局。`,
      'too-many-nodes': () =>
        `单局超过 ${limits.MAX_NODES} 个节点，或总共超过 ${limits.MAX_NODES_IN_FILE} 个。`,
      'too-deep': () => `一条变化超过 ${limits.MAX_DEPTH} 层。`,
      'too-many-lines': () => `文件超过 ${limits.MAX_LINES} 行。`,
      'line-too-long': () => `该行超过 ${limits.MAX_LINE_LENGTH} 个字符。`,
      'unknown-format': () =>
        '这不是 psq、rec、SGF、lib、pos、sav 或 rif 文件，也不是着手或开局列表。',
      'no-moves': (found) => `没有找到着手：“${found}”含有其他文字，被视为标题。`,
      'no-games': () => '文件中没有对局。',
      'bad-size': (found) => `棋盘须在 ${MIN_SIZE} 路到 ${MAX_SIZE} 路之间，而不是“${found}”。`,
      'bad-charset': (found) => `无法识别字符集“${found}”。`,
      'cut-short': () => '从这里开始的内容尚未结束，文件就中断了。',
      unexpected: (found) => `“${found}”不应出现在这里。`,
      'bad-xml': (found) => `XML 已损坏（${found}）。`,
      ambiguous: (found) =>
        `无法判断“${found}”是着手还是标题的一部分：请把标题单独放一行，或在标题后加冒号。`,
      'odd-count': () => '开局由成对的数字组成，而这一行的数字个数是奇数。',
      'newer-version': (found) => `版本 ${found} 太新，无法读取。`,
      'bad-link': () => '链接已损坏或不完整。',
      'link-too-long': () => '棋谱太大，无法放入链接，请以文件分享。',
      'does-not-fit': (found) => `该格式只适用于 15×15，放不下 ${found}。`,
      'off-board': (found) => `${found} 不在棋盘上，该变化到此为止。`,
      occupied: (found) => `${found} 已有棋子，该变化到此为止。`,
      'bad-note': (found) => `${found} 不在棋盘上，已略去。`,
      'zero-based': () => '坐标中出现了 0，文件可能从 0 起算，而 psq 从 1 起算。',
      'not-square': (found) => `${found} 的棋盘已扩为正方形。`,
      title: (found) => `该行被视为标题，因此“${found}”不算着手。`,
      'not-moves': (found) => `“${found}”不是着手，已保留为注释。`,
      aside: (found) => `“${found}”已保留为注释，未计入着手。`,
      'out-of-step': (found) => `“${found}”与前面的着手对不上。已按顺序读取，黑白交替。`,
      zip: () => '这是 zip 文件。请先解压；如果它是备份，请在棋谱库中使用“恢复”。',
      'game-per-line': () => '每行被视为一局。若是同一局，请连成一行或给着手编号。',
      'wrong-count': (found) => `文件声明有 ${found} 手，与实际不符。`,
      'left-out': (found) => `“${found}”不属于任何对局，已略去。`,
    },
    units: { game: '局', move: '手', line: '行', column: '列', byte: '字节' },
    parts: {
      games: '多局棋',
      variations: '变化',
      'set-up': '摆放的棋子',
      passes: '停着及其后的着手',
      turns: '同一方连下两手',
      comments: '注释',
      labels: '标注',
      marks: '记号',
      times: '每手用时',
      players: '棋手姓名',
      result: '结果',
      details: '其他信息',
      rule: '规则',
      size: '棋盘大小',
    },
  },
  'zh-Hant': {
    sentences: {
      empty: () => '檔案是空的。',
      'too-large': () => `檔案超過 ${limits.MAX_FILE_MB} MB。`,
      'too-many-games': () => `檔案中的對局超過 ${limits.MAX_GAMES} 局。`,
      'too-many-nodes': () =>
        `單局超過 ${limits.MAX_NODES} 個節點，或總共超過 ${limits.MAX_NODES_IN_FILE} 個。`,
      'too-deep': () => `一條變化超過 ${limits.MAX_DEPTH} 層。`,
      'too-many-lines': () => `檔案超過 ${limits.MAX_LINES} 行。`,
      'line-too-long': () => `該行超過 ${limits.MAX_LINE_LENGTH} 個字元。`,
      'unknown-format': () =>
        '這不是 psq、rec、SGF、lib、pos、sav 或 rif 檔案，也不是著手或開局列表。',
      'no-moves': (found) => `沒有找到著手：「${found}」含有其他文字，被視為標題。`,
      'no-games': () => '檔案中沒有對局。',
      'bad-size': (found) => `棋盤須在 ${MIN_SIZE} 路到 ${MAX_SIZE} 路之間，而不是「${found}」。`,
      'bad-charset': (found) => `無法識別字元集「${found}」。`,
      'cut-short': () => '從這裡開始的內容尚未結束，檔案就中斷了。',
      unexpected: (found) => `「${found}」不應出現在這裡。`,
      'bad-xml': (found) => `XML 已損壞（${found}）。`,
      ambiguous: (found) =>
        `無法判斷「${found}」是著手還是標題的一部分：請把標題單獨放一行，或在標題後加冒號。`,
      'odd-count': () => '開局由成對的數字組成，而這一行的數字個數是奇數。',
      'newer-version': (found) => `版本 ${found} 太新，無法讀取。`,
      'bad-link': () => '連結已損壞或不完整。',
      'link-too-long': () => '棋譜太大，無法放入連結，請以檔案分享。',
      'does-not-fit': (found) => `該格式只適用於 15×15，放不下 ${found}。`,
      'off-board': (found) => `${found} 不在棋盤上，該變化到此為止。`,
      occupied: (found) => `${found} 已有棋子，該變化到此為止。`,
      'bad-note': (found) => `${found} 不在棋盤上，已略去。`,
      'zero-based': () => '座標中出現了 0，檔案可能從 0 起算，而 psq 從 1 起算。',
      'not-square': (found) => `${found} 的棋盤已擴為正方形。`,
      title: (found) => `該行被視為標題，因此「${found}」不算著手。`,
      'not-moves': (found) => `「${found}」不是著手，已保留為註解。`,
      aside: (found) => `「${found}」已保留為註解，未計入著手。`,
      'out-of-step': (found) => `「${found}」與前面的著手對不上。已依序讀取，黑白交替。`,
      zip: () => '這是 zip 檔案。請先解壓縮；如果它是備份，請在棋譜庫中使用「還原」。',
      'game-per-line': () => '每行被視為一局。若是同一局，請連成一行或為著手編號。',
      'wrong-count': (found) => `檔案宣告有 ${found} 手，與實際不符。`,
      'left-out': (found) => `「${found}」不屬於任何對局，已略去。`,
    },
    units: { game: '局', move: '手', line: '行', column: '欄', byte: '位元組' },
    parts: {
      games: '多局棋',
      variations: '變化',
      'set-up': '擺放的棋子',
      passes: '停著及其後的著手',
      turns: '同一方連下兩手',
      comments: '註解',
      labels: '標註',
      marks: '記號',
      times: '每手用時',
      players: '棋手姓名',
      result: '結果',
      details: '其他資訊',
      rule: '規則',
      size: '棋盤大小',
    },
  },
});

export function explainProblem(problem: RecordError | RecordWarning): string {
  if (locale.language === 'en') return describeProblem(problem);
  const place = PLACE_PARTS.filter((part) => problem[part] !== undefined)
    .map((part) => `第 ${problem[part]} ${t.units[part]}`)
    .join('');
  return (place && `${place}：`) + t.sentences[problem.code](problem.found ?? '');
}

export function nameOfPart(part: Part): string {
  return t.parts[part];
}
