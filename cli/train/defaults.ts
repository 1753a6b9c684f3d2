/** The peak rate of learning. The commands' help needs it without loading the trainer. */
export const DEFAULT_RATE = 0.004;
