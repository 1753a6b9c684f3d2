/**
 * Every tuned number of the search. The core exports them by name, so that `wuzi tune` and
 * matches can set them. Depths are in 64ths of a ply, surprise is in 32nds of a bit, and scores
 * are in the evaluation's units.
 */

/** Half the width of the first window around the previous depth's score. */
export let aspirationWindow = 40;

/** The lead over beta, at no depth and for each ply, at which a node is not searched. */
export let futilityMargin = 30;
export let futilityMarginPerPly = 60;
export let futilityImproving = 30;

/** The deficit below alpha at which a node tries nothing but a win by fours. */
export let razorMargin = 150;
export let razorMarginPerPly = 150;

/** How many moves are tried, in 16ths: at no depth, for each ply and for each ply squared. */
export let moveLimit = 40;
export let moveLimitPerPly = 24;
export let moveLimitPerSquaredPly = 3;

/** The surprise beyond which a move is not tried. */
export let surpriseLimit = 130;
export let surpriseLimitPerPly = 24;

/** Late moves lose depth by the logarithms of depth and rank, and for each bit of surprise. */
export let reductionPerLogs = 10;
export let reductionPerBit = 20;
export let reductionRelief = 30;
export let cutNodeReduction = 50;
export let principalRelief = 50;
export let worseningReduction = 20;
export let defenceRelief = 40;

/** A node with no move in the table is probably unimportant. */
export let unknownNodeReduction = 40;

/** The depth given back for a move that the opponent forced. */
export let blockExtension = 72;
export let defenceExtension = 24;

/** A table move is extended when the others fall this far short, for each ply of depth. */
export let singularDepth = 384;
export let singularMarginPerPly = 10;
export let singularExtension = 64;

/** How many fours a win by fours may take, and how many of them may have only a two in support. */
export let maxFours = 12;
export let weakFours = 1;

/** What the history of cut-offs can add to a move's policy score. */
export let historyWeight = 48;
export let historyBonusPerPly = 48;
export let counterMoveBonus = 20;
