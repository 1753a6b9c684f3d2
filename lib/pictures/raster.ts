import { clamp } from '../base/clamp.ts';
import { strokesOf } from './lettering.ts';
import { INKS, type Figure, type Ink, type Spot } from './scene.ts';

function distanceToSegment(x: number, y: number, [ax, ay]: Spot, [bx, by]: Spot): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return Math.hypot(x - ax - share * dx, y - ay - share * dy);
}

/** A square of RGBA pixels that figures are painted on, with smooth edges. */
export class Raster {
  readonly width: number;
  readonly pixels: Uint8Array;
  readonly #scale: number;

  constructor(side: number, pixelsPerCell: number) {
    this.#scale = pixelsPerCell;
    this.width = Math.round(side * pixelsPerCell);
    this.pixels = new Uint8Array(4 * this.width ** 2).fill(255);
    for (let at = 0; at < this.pixels.length; at += 4) this.pixels.set(INKS.wood, at);
  }

  paint(figures: readonly Figure[]): void {
    for (const figure of figures) {
      if (figure.kind === 'text') {
        this.paint(strokesOf(figure));
      } else if (figure.kind === 'disc') {
        this.#paintAround(figure.at, figure.at, figure.radius, figure.ink);
      } else {
        const { through, width, ink } = figure;
        through.slice(1).forEach((to, at) => this.#paintAround(through[at], to, width / 2, ink));
      }
    }
  }

  /** Every shape is what lies within some reach of a segment. */
  #paintAround(from: Spot, to: Spot, reach: number, ink: Ink): void {
    // The half pixel puts the lines of the grid on pixels, and not between them.
    const [a, b] = [from, to].map(([x, y]): Spot => [x * this.#scale + 0.5, y * this.#scale + 0.5]);
    const radius = reach * this.#scale;
    const first = (axis: number): number => Math.floor(Math.min(a[axis], b[axis]) - radius - 1);
    const last = (axis: number): number => Math.ceil(Math.max(a[axis], b[axis]) + radius);
    for (let y = first(1); y <= last(1); y++) {
      for (let x = first(0); x <= last(0); x++) {
        const cover = Math.min(1, radius + 0.5 - distanceToSegment(x + 0.5, y + 0.5, a, b));
        for (let channel = 0; cover > 0 && channel < 3; channel++) {
          const at = 4 * (y * this.width + x) + channel;
          this.pixels[at] += Math.round(cover * (INKS[ink][channel] - this.pixels[at]));
        }
      }
    }
  }
}
