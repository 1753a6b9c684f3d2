/** A fingerprint of the weights and the code that decide this build's verdicts. The build sets it. */
export const REVIEW_MAKER: string = import.meta.env.WUZI_REVIEW_MAKER;
