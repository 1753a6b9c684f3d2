/**
 * The network's dimensions. Its weights' layout, the engine's tables and the trainer all follow
 * from these. docs/engine.md describes what it computes.
 */

/** What one colour sees on an empty cell. */
export const CHANNELS = 32;

/**
 * The first so many channels are summed over the board as they are. All other features are squared
 * first, so that one strong cell outweighs several weak ones.
 */
export const PLAIN_CHANNELS = 16;

/** The first so many channels are also mixed with the same ones of the eight cells around. */
export const FILTERED_CHANNELS = 8;

export const HIDDEN = 32;
export const VALUE_HIDDEN = 16;

/** What the last layer says, in logits. */
export const enum Output {
  Value,
  /** How far above and below the value a short search may well end. */
  Hope,
  Fear,
  /**
   * What the mover can expect on top of the value if the last move was made without a search. Only
   * the trainer reads it, so that it can learn from such positions and leave the value unbiased.
   */
  Slip,
}
export const OUTPUTS = 4;

/** A cell's channels and then its filtered ones, each as Black sees it and then as White does. */
export const FEATURES = 2 * (CHANNELS + FILTERED_CHANNELS);

/** The bits after the point. */
export const ACTIVATION_BITS = 8;
export const WEIGHT_BITS = 10;

/** The filter's inputs give up as many bits as its weights have, so a product needs no rounding. */
export const FILTER_BITS = 4;

/** The sums over the board are divided by two to this power. */
export const POOLING_BITS = 3;

/** The loops take this many channels or outputs at a time, and half as many filtered channels. */
export const BLOCK = 16;

if ((CHANNELS | PLAIN_CHANNELS | (2 * FILTERED_CHANNELS) | HIDDEN | VALUE_HIDDEN) % BLOCK) {
  ERROR('Every dimension must be a whole number of blocks.');
}
if (FILTERED_CHANNELS > CHANNELS || PLAIN_CHANNELS > CHANNELS) {
  ERROR('Only channels that exist can be filtered or plain.');
}
