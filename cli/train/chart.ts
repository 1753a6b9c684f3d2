import { clamp } from '../../lib/base/clamp.ts';
import { eloFromScore } from '../match/statistics.ts';
import type { Generation } from './run-folder.ts';

const WIDTH = 320;
const HEIGHT = 240;
const MARGIN = 44;

/** A clean sweep has no finite Elo, so it counts as one draw short of that. */
export function eloGained({ plan, match }: Generation): number {
  const slack = 0.5 / plan.matchGames;
  return eloFromScore(clamp(match?.score ?? 0.5, slack, 1 - slack));
}

function panel(title: string, values: readonly number[], digits: number, column: number): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (index: number): number =>
    MARGIN + (index * (WIDTH - 1.5 * MARGIN)) / Math.max(1, values.length - 1);
  const y = (value: number): number =>
    HEIGHT - MARGIN - ((value - least) * (HEIGHT - 2 * MARGIN)) / (most - least || 1);
  const marks = values.map(
    (value, index) =>
      `<circle cx="${x(index)}" cy="${y(value)}" r="3" fill="#b4462b"/>` +
      `<text x="${x(index)}" y="${HEIGHT - 24}" text-anchor="middle">${index + 1}</text>`,
  );
  const scale = [least, most].map(
    (value) =>
      `<text x="${MARGIN - 8}" y="${y(value) + 4}" text-anchor="end">${value.toFixed(digits)}</text>`,
  );
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  return [
    `<g transform="translate(${column * WIDTH})">`,
    `<text x="${MARGIN}" y="22" font-weight="bold">${title}</text>`,
    `<text x="${WIDTH / 2}" y="${HEIGHT - 8}" text-anchor="middle">Generation</text>`,
    `<polyline points="${points}" fill="none" stroke="#b4462b" stroke-width="2"/>`,
    ...marks,
    ...scale,
    '</g>',
  ].join('\n');
}

/** An SVG picture of the finished generations' losses and of the champion's strength. */
export function drawCurves(generations: readonly Generation[]): string {
  const losses = generations.map(({ fit }) => fit?.heldOut ?? { value: 0, policy: 0 });
  let elo = 0;
  const strengths = generations.map((one) => (elo += one.match?.kept ? eloGained(one) : 0));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${3 * WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="11">`,
    '<rect width="100%" height="100%" fill="white"/>',
    panel(
      'Value loss on held-out games',
      losses.map(({ value }) => value),
      3,
      0,
    ),
    panel(
      'Policy loss on held-out games',
      losses.map(({ policy }) => policy),
      3,
      1,
    ),
    panel('Elo over the starting weights', strengths, 0, 2),
    '</svg>\n',
  ].join('\n');
}
