/**
 * The tuned numbers of the search. The core exports them by name, so that `wuzi tune` and
 * matches can set them. Depths are in 64ths of a ply, surprise is in 32nds of a bit, and scores
 * are in the evaluation's units.
 */

/** Half the width of the first window around the previous depth's score. */
export let aspirationWindow: i32 = 40;

/** The lead over beta, at no depth and for each ply, at which a node is not searched. */
export let futilityMargin: i32 = 20;
export let futilityMarginPerPly: i32 = 38;
export let futilityImproving: i32 = 30;

/** That lead is scaled by this plus the position's fear, in 128ths. */
export let futilityFear: i32 = 70;

/** The deficit below alpha at which a node tries nothing but a win by fours. */
export let razorMargin: i32 = 123;
export let razorMarginPerPly: i32 = 84;

/** That deficit is scaled by this plus the position's hope, in 256ths. */
export let razorHope: i32 = 77;

/** A leaf is searched on if its fear or hope beyond these, times the reach in 64ths, crosses beta. */
export let settledFear: i32 = 150;
export let settledHope: i32 = 330;
export let unsettledReach: i32 = 32;

/** The depth, in 256ths, that a node gains for each point of hope and fear above the usual. */
export let depthPerDoubt: i32 = 15;
export let usualDoubt: i32 = 330;
export let sharpestDoubt: i32 = 700;

/** How far an evaluation is drawn towards those one and two plies before it, in 256ths. */
export let parentWeight: i32 = 60;
export let grandparentWeight: i32 = 20;

/** How many moves are tried, in 16ths: at no depth, for each ply and for each ply squared. */
export let moveLimit: i32 = 90;
export let moveLimitPerPly: i32 = 18;
export let moveLimitPerSquaredPly: i32 = 7;

/** The surprise beyond which a move is not tried. */
export let surpriseLimit: i32 = 80;
export let surpriseLimitPerPly: i32 = 34;

/** Late moves lose depth by the logarithms of depth and rank, and for each bit of surprise. */
export let reductionPerLogs: i32 = 10;
export let reductionPerBit: i32 = 29;
export let reductionRelief: i32 = 8;
export let cutNodeReduction: i32 = 76;
export let principalRelief: i32 = 85;
export let worseningReduction: i32 = 12;
export let defenceRelief: i32 = 46;

/** While every move so far loses, the next is reduced less, so that its loss is proven too. */
export let losingRelief: i32 = 64;

/** A node with no move in the table is probably unimportant. */
export let unknownNodeReduction: i32 = 39;

/** The depth given back for a move that the opponent forced. */
export let blockExtension: i32 = 78;
export let defenceExtension: i32 = 35;

/** What a four loses of that, when it is played instead of a defence. */
export let delayReduction: i32 = 40;

/** How many fours a win by fours may take. */
export let maxFours: i32 = 9;

/** What the history of cut-offs can add to a move's policy score. */
export let historyWeight: i32 = 59;
export let historyBonusPerPly: i32 = 42;
export let counterMoveBonus: i32 = 50;

/** A move that falls this far below alpha loses history, wherever it is tried. */
export let blunderMargin: i32 = 150;

/** What a move gains by lying next to the last one, and next to the mover's own last one. */
export let nearLastBonus: i32 = 26;
export let nearOwnBonus: i32 = 13;

/** The most that past errors can change an evaluation, and how fast they are learned, in 256ths. */
export let correctionWeight: i32 = 220;
export let pairCorrectionWeight: i32 = 130;
export let correctionRate: i32 = 24;
