import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { drawGame } from '../../../lib/pictures/draw.ts';
import { INKS } from '../../../lib/pictures/scene.ts';
import { mainLine } from '../../../lib/records/positions.ts';
import { read } from '../records/records.ts';

const line = mainLine(read('a1 v22 pass h8').games[0]);

/** The colour just below the middle of a point's cell, clear of its number. */
function inkAt(pixels: ArrayLike<number>, width: number, column: number, row: number) {
  const cell = width / 23.5;
  const at = 4 * (Math.round((22.55 - row) * cell) * width + Math.round((1.35 + column) * cell));
  return [pixels[at], pixels[at + 1], pixels[at + 2]];
}

test('a PNG has each stone in its place', () => {
  const { data, width } = decode(drawGame(line, 'png'));
  const inks = [0, 21, 7, 5].map((at) => inkAt(data, width, at, at));
  expect(inks).toEqual([INKS.black, INKS.white, INKS.white, INKS.wood]);
});

test('a GIF adds a stone with each frame', () => {
  const gif = new GifReader(drawGame(line, 'gif'));
  const pixels = new Uint8Array(4 * gif.width ** 2);
  const inks = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return inkAt(pixels, gif.width, 21, 21);
  });
  expect(inks).toEqual([INKS.wood, INKS.wood, INKS.white, INKS.white]);
});

test('an SVG numbers the stones, and a pass takes its number', () => {
  const svg = Buffer.from(drawGame(line, 'svg')).toString();
  expect([...svg.matchAll(/>(\w+)<\/text>/g)].slice(-3).map(([, text]) => text)).toEqual([
    '1',
    '2',
    '4',
  ]);
});
