import { encode as encodePng } from 'fast-png';
import { GifWriter } from 'omggif';
import type { PlayedLine } from '../records/positions.ts';
import type { PictureFormat } from './formats.ts';
import { Raster } from './raster.ts';
import { INKS, sceneOf, type Figure, type Ink, type Scene } from './scene.ts';

const CELL_PIXELS = { svg: 40, png: 60, gif: 36 };
/** In hundredths of a second, as GIF counts. */
const MOVE_DELAY = 70;
const FINAL_DELAY = 400;
/** The edge of a shape is one ink fading into another, so these ramps hold every colour. */
const RAMPS: readonly (readonly [Ink, Ink])[] = [
  ['wood', 'line'],
  ['wood', 'black'],
  ['line', 'white'],
  ['black', 'white'],
];
const RAMP_STEPS = 8;
/** A frame is drawn over the one before. */
const KEEP_FRAME = 1;

function svgOf(figure: Figure): string {
  const px = (cells: number): number => Math.round(cells * CELL_PIXELS.svg * 10) / 10;
  const ink = `rgb(${INKS[figure.ink].join()})`;
  if (figure.kind === 'stroke') {
    const points = figure.through.map((spot) => spot.map(px).join()).join(' ');
    return `<polyline points="${points}" stroke="${ink}" stroke-width="${px(figure.width)}"/>`;
  }
  const [x, y] = figure.at.map(px);
  if (figure.kind === 'disc') {
    return `<circle cx="${x}" cy="${y}" r="${px(figure.radius)}" fill="${ink}"/>`;
  }
  // Capitals and digits are about 0.72 of a font's size.
  const [size, baseline] = [px(figure.height / 0.72), px(figure.at[1] + figure.height / 2)];
  return `<text x="${x}" y="${baseline}" font-size="${size}" fill="${ink}">${figure.text}</text>`;
}

function drawSvg({ side, board, moves }: Scene): Uint8Array {
  const width = side * CELL_PIXELS.svg;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${width}" viewBox="0 0 ${width} ${width}" font-family="sans-serif" text-anchor="middle" stroke-linecap="square">`,
    `<rect width="${width}" height="${width}" fill="rgb(${INKS.wood.join()})"/>`,
    ...[board, ...moves].flat().map(svgOf),
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}

function drawPng({ side, board, moves }: Scene): Uint8Array {
  const raster = new Raster(side, CELL_PIXELS.png);
  raster.paint([board, ...moves].flat());
  return encodePng({ width: raster.width, height: raster.width, data: raster.pixels });
}

const PALETTE = RAMPS.flatMap(([from, to]) =>
  Array.from({ length: RAMP_STEPS }, (_, step) =>
    INKS[from].map((value, channel) =>
      Math.round(value + ((INKS[to][channel] - value) * step) / (RAMP_STEPS - 1)),
    ),
  ),
);

function nearestInPalette(pixels: Uint8Array, at: number): number {
  const distances = PALETTE.map(([red, green, blue]) => {
    return (red - pixels[at]) ** 2 + (green - pixels[at + 1]) ** 2 + (blue - pixels[at + 2]) ** 2;
  });
  return distances.indexOf(Math.min(...distances));
}

/** After the first frame, each holds only the cell of its stone. */
function drawGif({ side, board, moves }: Scene): Uint8Array {
  const cell = CELL_PIXELS.gif;
  const raster = new Raster(side, cell);
  const { width, pixels } = raster;
  const stones = moves.flatMap(([disc, ...rest]) =>
    disc?.kind === 'disc' ? [{ disc, rest }] : [],
  );
  const output = new Uint8Array(2 * width ** 2 + 2 * cell ** 2 * stones.length);
  const palette = PALETTE.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
  const writer = new GifWriter(output, width, width, { palette, loop: 0 });
  const known = new Map<number, number>();
  const colours = new Uint32Array(pixels.buffer);

  function addFrame(left: number, top: number, length: number, isLast: boolean): void {
    const indices = Array.from({ length: length ** 2 }, (_, index) => {
      const at = (top + Math.floor(index / length)) * width + left + (index % length);
      if (!known.has(colours[at])) known.set(colours[at], nearestInPalette(pixels, 4 * at));
      return known.get(colours[at]) ?? 0;
    });
    const delay = isLast ? FINAL_DELAY : MOVE_DELAY;
    writer.addFrame(left, top, length, length, indices, { delay, disposal: KEEP_FRAME });
  }

  raster.paint(board);
  addFrame(0, 0, width, stones.length === 0);
  for (const [index, { disc, rest }] of stones.entries()) {
    raster.paint([disc, ...rest]);
    const [left, top] = disc.at.map((centre) => Math.round((centre - 0.5) * cell));
    addFrame(left, top, cell, index === stones.length - 1);
  }
  return output.slice(0, writer.end());
}

/** A diagram with numbered stones. A GIF shows them being played. */
export function drawGame(line: PlayedLine, format: PictureFormat): Uint8Array {
  return { svg: drawSvg, png: drawPng, gif: drawGif }[format](sceneOf(line));
}
