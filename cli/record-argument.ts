import { existsSync } from 'node:fs';
import { Argument } from 'commander';
import { quote } from './failure.ts';

const isAddress = (argument: string): boolean =>
  /^https?:|\.com\/.*#|#\/(analyse|lesson)\//i.test(argument);

/** A name with an extension is meant as a file, even if there is none. Anything else is moves. */
export function isFile(argument: string): boolean {
  if (argument === '-' || existsSync(argument)) return true;
  return /\.(?!pass$)[a-z]{2,5}$/i.test(argument) && !isAddress(argument);
}

export const isFileOrLink = (argument: string): boolean => isFile(argument) || isAddress(argument);

function joinMoves(word: string, earlier: string = ''): string {
  if (earlier === '') return word;
  const whole = [earlier, word].find(isFileOrLink);
  if (whole === undefined) return `${earlier} ${word}`;
  const other = whole === word ? earlier : word;
  throw new Error(
    `Give one file or link, or moves, and not both ${quote(whole)} and ${quote(other)}.`,
  );
}

/** The name ends in `...`. The action gets one text, so moves need no quotes around them. */
export function recordArgument(name: string, about: string): Argument {
  return new Argument(name, about).argParser(joinMoves);
}
