import { bestFirst } from '../base/best-first.ts';
import { COLOURS } from '../rules/position.ts';
import type { Analyst } from './analyst.ts';
import type { Comparison, Survey } from './survey.ts';
import { givesUpTheGame, pointOfNoReturn, SLIM_CHANCE, verdictOfFall } from './verdict.ts';

/** A short game has as hard a turning point as a long one, so it gets the nodes of this many moves. */
const LEAST_MOVES_PAID_FOR = 60;
/** The share of the budget that is kept for the first tests of the rescues that turn up last. */
const RESERVE = 0.15;

interface Plan {
  readonly turns: number;
  /** The turns before this one belong to an opening rule, and offer no rescue. */
  readonly firstOrdinary: number;
  /** After each search, with the share of the work that is done. */
  readonly onStep: (share: number) => void;
}

function seemsWrong(comparison: Comparison): boolean {
  const { best, played } = comparison;
  return givesUpTheGame(comparison) || verdictOfFall(best.winRate, played.winRate) !== 'good';
}

/** The lower a rescue's win rate, the likelier it is to lose to a longer search. */
function testNodes(analyst: Analyst, winRate: number): number {
  const factor = winRate < SLIM_CHANCE ? 1.5 : winRate < 0.5 ? 1 : 0.5;
  return Math.round(factor * analyst.nodesFor('test'));
}

/** The claims of a review, and the searches that check them. Each is checked once. */
class Checks {
  readonly #analyst: Analyst;
  readonly #survey: Survey;
  readonly #plan: Plan;
  readonly #studied = new Set<number>();
  readonly #confirmed = new Set<number>();

  constructor(analyst: Analyst, survey: Survey, plan: Plan) {
    this.#analyst = analyst;
    this.#survey = survey;
    this.#plan = plan;
  }

  /**
   * Checks the claim that would do most harm if it were wrong, and returns false if none is left.
   * Without nodes to spare, it only sees that no rescue goes untested.
   */
  async runNext(spareNodes: number): Promise<boolean> {
    const survey = this.#survey;
    const studyNodes = this.#analyst.nodesFor('study');
    const comparisons = survey.comparisons();
    const turningPoints = COLOURS.map((colour) => pointOfNoReturn(comparisons, colour));
    // The latest comes first, because refuting it changes what the earlier moves are worth.
    const turns = [...comparisons.keys()].slice(this.#plan.firstOrdinary).reverse();
    const rescues = turns.filter(
      (index) =>
        turningPoints.includes(index) ||
        (comparisons[index].played.winRate === 0 && givesUpTheGame(comparisons[index])),
    );
    const spentOn = (index: number): number => survey.nodesSpentOn(index, comparisons[index].best);

    // Most rescues that fail do so soon, so all get a short test before any gets a long one.
    const fresh = rescues.find((index) => !this.#studied.has(index) || spentOn(index) === 0);
    if (fresh !== undefined) {
      if (this.#studied.has(fresh)) await survey.test(fresh, comparisons[fresh].best, studyNodes);
      else await this.#study(fresh);
      return true;
    }
    // No check takes more than half of what is spare, since it may raise another.
    const mostNodes = Math.floor(spareNodes / 2);
    if (mostNodes < studyNodes) return false;

    const longTest = (index: number): number =>
      Math.min(testNodes(this.#analyst, comparisons[index].best.winRate), mostNodes);
    const doubtful = bestFirst(
      rescues.filter((index) => spentOn(index) <= studyNodes && longTest(index) > studyNodes),
      (index) => (turningPoints.includes(index) ? 1 : -comparisons[index].best.winRate),
    ).at(0);
    const unprovenLoss = rescues.find(
      (index) => comparisons[index].played.winRate > 0 && !this.#confirmed.has(index),
    );
    const error = turns.find(
      (index) => !this.#studied.has(index) && seemsWrong(comparisons[index]),
    );
    if (doubtful !== undefined)
      await survey.test(doubtful, comparisons[doubtful].best, longTest(doubtful));
    else if (unprovenLoss !== undefined) await this.#confirm(unprovenLoss, mostNodes);
    else if (error !== undefined) await this.#study(error);
    else return false;
    return true;
  }

  /** A verdict rests on the turn's other moves, and on the replies to the played one. */
  async #study(index: number): Promise<void> {
    this.#studied.add(index);
    for (const turn of [index + 1, index])
      if (turn < this.#plan.turns) await this.#survey.search(turn, this.#analyst.nodesFor('study'));
  }

  /** Looks for a way back at the loser's next turn, and for a proof at the winner's. */
  async #confirm(index: number, mostNodes: number): Promise<void> {
    this.#confirmed.add(index);
    const nodes = Math.ceil(Math.min(this.#analyst.nodesFor('test'), mostNodes) / 2);
    for (const turn of [index + 2, index + 1])
      if (turn < this.#plan.turns) await this.#survey.search(turn, nodes);
  }
}

/**
 * Spends a review's nodes. Every turn gets a glance and then a look, from the last to the first.
 * What is left goes on checking the errors that those found.
 */
export async function deepen(analyst: Analyst, survey: Survey, plan: Plan): Promise<void> {
  const budget = analyst.nodesPerMove * Math.max(plan.turns, LEAST_MOVES_PAID_FOR);
  const report = (): void => plan.onStep(Math.min(1, analyst.engine.spentNodes / budget));
  for (const effort of ['glance', 'look'] as const) {
    for (let index = plan.turns - 1; index >= 0; index--) {
      await survey.search(index, analyst.nodesFor(effort));
      report();
    }
  }
  const checks = new Checks(analyst, survey, plan);
  const spare = (): number => (1 - RESERVE) * budget - analyst.engine.spentNodes;
  while (analyst.engine.spentNodes < budget && (await checks.runNext(spare()))) report();
}
