import { guessCharset } from '../charset.ts';

type Encode = (text: string) => Iterable<number>;

/** The platform can decode GBK but not encode it, so this asks it what each pair of bytes means. */
function gbkTable(): Map<string, number[]> {
  const decoder = new TextDecoder('gb18030');
  const table = new Map<string, number[]>();
  for (let byte = 0; byte < 0x80; byte++) table.set(String.fromCharCode(byte), [byte]);
  for (let lead = 0x81; lead <= 0xfe; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) {
      const character = decoder.decode(Uint8Array.of(lead, trail));
      if (character.length === 1 && character !== '\ufffd') table.set(character, [lead, trail]);
    }
  }
  return table;
}

/**
 * RenLib shows text in the system's code page, which for Chinese is GBK. Chinese text is written
 * in that if all of it fits and will be recognised again. Anything else is written in UTF-8.
 */
export function chooseEncoder(texts: readonly string[]): Encode {
  const utf8 = new TextEncoder();
  const asUtf8: Encode = (text) => utf8.encode(text);
  const all = texts.join(' ');
  if (!/\p{Script=Han}/u.test(all)) return asUtf8;
  const table = gbkTable();
  const asGbk: Encode = (text) => [...text].flatMap((character) => table.get(character) ?? []);
  const bytes = Uint8Array.from(asGbk(all));
  return new TextDecoder(guessCharset(bytes).charset).decode(bytes) === all ? asGbk : asUtf8;
}
