<!-- @component Turns a game into what the board takes, and a chosen point into an action. -->
<script lang="ts">
  import { isInZone } from '../../../lib/game/opening-rule.ts';
  import { markedFouls, playablePoints, actionAt } from '../../../lib/game/step.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { isLost } from '../../model/games/played-game.ts';
  import type { Session } from '../../model/games/session.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import Board from '../../ui/board/Board.svelte';
  import type { Mark } from '../../ui/board/marks.ts';
  import {
    gameLines,
    lastMark,
    marksOf,
    numberMarks,
    offerMarks,
    threatLine,
  } from '../board/position-marks.ts';
  import { usePreferences } from '../settings/preferences.ts';
  import type { View } from './view.svelte.ts';

  const { session, view }: { session: Session; view: View } = $props();
  const preferences = usePreferences();

  const game = $derived(session.game);
  const size = $derived(game.position.size);
  const step = $derived(view.isLive ? session.ownStep : undefined);
  const moves = $derived(game.moves.slice(0, view.shownMoves));

  const stones = $derived.by(() => {
    if (view.isLive) return game.position.stones;
    const later = game.moves.slice(view.shownMoves);
    return new Map([...game.position.stones].filter(([point]) => !later.includes(point)));
  });

  const zone = $derived(step?.kind === 'move' ? step.zone : undefined);

  /** A slip by one point costs nothing then, so a newcomer's first tap need not be confirmed. */
  const isFirstCasualStone = $derived(
    session.local !== undefined && game.settings.opening === 'free' && stones.size === 0,
  );

  const playedMarks = $derived([
    ...numberMarks(preferences.moveNumbers ? moves : []),
    ...lastMark(moves.at(-1)),
  ]);

  const liveMarks = $derived.by((): Mark[] => {
    const advice = view.hint?.action;

    return [
      ...offerMarks(game.offers),
      ...session.unsent.flatMap((action): Mark[] => {
        if (!('point' in action)) return [];
        const colour = game.position.toMove;
        return [{ kind: 'ghost', point: action.point, colour, description: t.mark.unsent }];
      }),
      ...marksOf('threat', [...new Set(view.threats.flatMap(({ points }) => points))]),
      ...marksOf('forbidden', markedFouls(game)),
      ...marksOf('hint', advice && 'point' in advice ? [advice.point] : []),
    ];
  });

  const refused = $derived(
    session.refusal?.code === 'forbidden' ? session.refusal.foul : undefined,
  );

  const lines = $derived.by(() => {
    const threat = view.hint?.purpose?.threat;
    const ending = gameLines(game, refused ?? game.lapsed, isLost(session.record));
    return threat ? [...ending, threatLine(threat)] : ending;
  });

  function choose(point: Point): void {
    if (!view.isLive) view.shownMoves = Infinity;
    else if (session.step) session.input(actionAt(game, point));
  }
</script>

<Board
  {size}
  {stones}
  isInZone={zone && ((point) => isInZone(point, zone, size))}
  marks={view.isLive ? [...playedMarks, ...liveMarks] : playedMarks}
  lines={view.isLive ? lines : []}
  toPlay={step && game.position.toMove}
  playable={new Set(step ? playablePoints(game) : [])}
  confirm={preferences.confirm === 'auto' && isFirstCasualStone ? 'never' : preferences.confirm}
  coordinates={preferences.coordinates}
  onchoose={choose}
  onaim={(point) => (view.aim = point)}
/>
