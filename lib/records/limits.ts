export const MAX_FILE_MB = 128;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
export const MAX_GAMES = 500_000;
/** In one game, with its variations. Each mark, label, set-up stone and unknown value counts as a node too. */
export const MAX_NODES = 4_000_000;
export const MAX_NODES_IN_FILE = 24_000_000;
export const MAX_NODES_IN_LINK = 100_000;
/** The games of one study, and so of one link. */
export const MAX_CHAPTERS = 200;
/**
 * A few characters can stand for a great deal: a rectangle of points in SGF, or a long name that
 * each game of a rif file refers to. A file may add this many points by such means, and one more
 * for each of its characters. Ten characters of a name count as a point.
 */
export const MAX_EXPANSION = 250_000;
/** Nodes in one line, and brackets or tags within each other. A full 22×22 board needs 484. */
export const MAX_DEPTH = 5000;
/** One comment or other value in SGF or a lib file. */
export const MAX_TEXT_LENGTH = 1_000_000;
/** For the formats that are read line by line. */
export const MAX_LINES = 1_000_000;
export const MAX_LINE_LENGTH = 20_000;
/** Characters in a row of a move list that hold no move. More than this, and it is some other text. */
export const MAX_TEXT_BETWEEN_MOVES = 100_000;
/** Further warnings are only counted. */
export const MAX_WARNINGS = 100;
/** Packed or unpacked. Only unpacking shows a false size, and this much takes about a second. */
export const MAX_ARCHIVE_MB = 64;
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MB * 2 ** 20;
export const MAX_FILES_IN_ARCHIVE = 100_000;
/** Strings, numbers, arrays and objects in a JSON file, and how deep they may nest. */
export const MAX_JSON_VALUES = 1_000_000;
export const MAX_JSON_DEPTH = 32;
