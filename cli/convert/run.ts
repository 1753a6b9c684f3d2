import { unwrap } from '../../lib/base/result.ts';
import { drawGame } from '../../lib/pictures/draw.ts';
import type { PictureFormat } from '../../lib/pictures/formats.ts';
import { LINK_ROUTE, writeLink } from '../../lib/records/link.ts';
import type { GameList } from '../../lib/records/pack.ts';
import { mainLine } from '../../lib/records/positions.ts';
import { describeProblem } from '../../lib/records/problems.ts';
import type { WriteFormat } from '../../lib/records/write-formats.ts';
import { describeLosses, writeRecords } from '../../lib/records/write.ts';
import type { RecordFlags } from '../flags.ts';
import { openGames } from '../record-file.ts';
import { refuseToOverwrite } from '../same-file.ts';
import { writeWhole } from '../write-whole.ts';

export interface ConvertFlags extends RecordFlags {
  readonly to: WriteFormat | PictureFormat | 'link';
  readonly out?: string;
}

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];
const BINARY_FORMATS = ['lib', 'pos', 'png', 'gif'];

function render(games: GameList, { to }: ConvertFlags): Uint8Array | string {
  if (to === 'link') {
    return Array.from(
      games,
      (game) => `#${LINK_ROUTE}${unwrap(writeLink(game), describeProblem)}\n`,
    ).join('');
  }
  if (to === 'svg' || to === 'png' || to === 'gif') {
    const [first] = games;
    if (games.length > 1) console.error('warning: Only the first game is drawn; --game chooses.');
    return drawGame(mainLine(first), to);
  }
  const { bytes, losses } = unwrap(writeRecords(games, to), describeProblem);
  if (losses.length > 0) console.error(`warning: ${describeLosses(to, losses)}`);
  return bytes;
}

export async function convert(file: string, flags: ConvertFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  if (!out && process.stdout.isTTY && BINARY_FORMATS.includes(flags.to)) {
    throw new Error(`The ${flags.to} format is not text; name a file with --out.`);
  }
  refuseToOverwrite(file === '-' ? STANDARD_INPUT : file, out || STANDARD_OUTPUT);
  const content = render(await openGames(file, flags), flags);
  if (out) writeWhole(out, content);
  else process.stdout.write(content);
}
