import { continueFrom, isPaused, resume, type Game } from '../../../lib/game/game.ts';
import { SEATS, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { router } from '../../base/routes/router.svelte.ts';
import { ask } from '../../ui/controls/question.svelte.ts';
import type { Participant } from '../players/participant.ts';
import { deleteRecord, listRecords, saveRecord } from './game-store.ts';
import { t } from './messages.ts';
import { isAtStake, newRecord, wasOnline, type PlayedGame } from './played-game.ts';
import { givenUp, revised, saveRevision } from './revision.ts';

/**
 * A stored game as it should come back. Only a person's running clock has kept running, and only
 * a person's paused clock waits to be resumed.
 */
export function reopened(record: PlayedGame, now: number): PlayedGame {
  const { game, participants } = record;
  const mover = nextStep(game)?.seat;
  if (mover === undefined) return record;
  const onTheClock = (seat: Seat): boolean =>
    participants[seat].kind === 'person' && game.settings.clocks[seat].kind !== 'none';
  if (isPaused(game))
    return SEATS.some(onTheClock) ? record : { ...record, game: resume(game, now) };
  return onTheClock(mover) ? record : { ...record, game: continueFrom(game, now) };
}

/** Only the newest game at this device can be unfinished, but online games may have come since. */
export async function unfinishedRecord(): Promise<PlayedGame | undefined> {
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
