import {
  apply,
  checkTime,
  continueFrom,
  isPaused,
  resume,
  type Game,
} from '../../lib/game/game.ts';
import { SEATS, type BySeat, type Seat } from '../../lib/game/seat.ts';
import { nextStep } from '../../lib/game/step.ts';
import { ask } from '../controls/question.svelte.ts';
import { soleSeat, type Participant } from '../opponents/participant.ts';
import { addOutcome } from '../rating/outcomes.ts';
import { router } from '../shell/router.svelte.ts';
import { t } from './messages.ts';
import { isAtStake, newRecord, ratedOutcome, wasOnline, type GameRecord } from './record.ts';
import { deleteRecord, listRecords, saveRecord } from './store.ts';

export function revised(record: GameRecord, change: Partial<GameRecord>): GameRecord {
  const next = { ...record, ...change, revision: record.revision + 1 };
  return { ...next, counted: record.counted || next.game.result !== undefined };
}

/** Saves a revision and, if it ends the game for the first time, counts the result. */
export async function saveRevision(before: GameRecord, after: GameRecord): Promise<boolean> {
  if ((await saveRecord(after)) === 'conflict') return false;
  const outcome = before.counted ? undefined : ratedOutcome(after);
  if (outcome) await addOutcome(outcome);
  return true;
}

/**
 * The game with its clocks judged at this moment. An engine budgets its own time, so its clock can
 * run out only while it is kept from thinking: by a download, a crash, or a sleeping or closed
 * page. That time is given back.
 */
export function withTimeJudged({ game, participants }: GameRecord, now: number): Game {
  const judged = checkTime(game, now);
  const seat = nextStep(game)?.seat;
  if (judged === game || seat === undefined) return game;
  return participants[seat].kind === 'engine' ? continueFrom(game, now) : judged;
}

/**
 * A stored game as it should come back. Only a person's running clock has kept running, and only
 * a person's paused clock waits to be resumed.
 */
export function reopened(record: GameRecord, now: number): GameRecord {
  const { game, participants } = record;
  const mover = nextStep(game)?.seat;
  if (mover === undefined) return record;
  const onTheClock = (seat: Seat): boolean =>
    participants[seat].kind === 'person' && game.settings.clocks[seat].kind !== 'none';
  if (isPaused(game))
    return SEATS.some(onTheClock) ? record : { ...record, game: resume(game, now) };
  return onTheClock(mover) ? record : { ...record, game: continueFrom(game, now) };
}

/** The game lost by the person who walks away from it: of two people, the one to act. */
export function givenUp(record: GameRecord, now: number): Game {
  const game = withTimeJudged(record, now);
  const seat = soleSeat(record.participants) ?? nextStep(game)?.seat ?? SEATS[0];
  const applied = apply(game, seat, { type: 'abandon' }, now);
  return applied.ok ? applied.game : game;
}

/** Only the newest game at this device can be unfinished, but online games may have come since. */
export async function unfinishedRecord(): Promise<GameRecord | undefined> {
  let newest = (await listRecords(1)).at(0);
  while (newest && wasOnline(newest)) newest = (await listRecords(1, newest.id)).at(0);
  return newest?.game.result ? undefined : newest;
}

/** Makes way for a new game. It answers false if the person would rather keep the old one. */
async function closeUnfinished(): Promise<boolean> {
  const record = await unfinishedRecord();
  if (!record) return true;
  if (!isAtStake(record)) {
    await deleteRecord(record.id);
    return true;
  }
  const answer = await ask({
    title: t.unfinished,
    text: t.unfinishedText,
    answers: [
      { value: 'continue', label: t.continue, tone: 'plain' },
      { value: 'give-up', label: t.giveUpAndStart, tone: 'danger' },
    ],
  });
  if (answer === 'continue') router.go(`/play/${record.id}`);
  if (answer !== 'give-up') return false;
  await saveRevision(record, revised(record, { game: givenUp(record, Date.now()) }));
  return true;
}

let starting = false;

/** Stores a new game and opens it. A second tap while the first is at work does nothing. */
export async function startGame(
  game: Game,
  participants: BySeat<Participant>,
  earlierScore: BySeat<number> = [0, 0],
): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    if (!(await closeUnfinished())) return;
    const now = Date.now();
    const record = newRecord(continueFrom(game, now), participants, earlierScore, now);
    await saveRecord(record);
    // The back button then leads from a game to where the person came from, not to a used form.
    if (['new', 'play'].includes(router.route.screen)) router.replace(`/play/${record.id}`);
    else router.go(`/play/${record.id}`);
  } finally {
    starting = false;
  }
}
