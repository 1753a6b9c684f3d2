import { unwrap } from '../base/result.ts';
import type { Action } from './action.ts';
import { apply, createGame, type Applied, type Game } from './game.ts';
import { describeRefusal } from './refusal.ts';
import { describeSettingsError, type GameSettings } from './settings.ts';
import { nextStep } from './step.ts';

// For a program that plays both seats of a game in which no time passes.

export function startUntimed(settings: Partial<GameSettings>): Game {
  return unwrap(createGame(settings, 0), describeSettingsError);
}

export function tryInTurn(game: Game, action: Action): Applied {
  return apply(game, nextStep(game)?.seat ?? 0, action, 0);
}

export function playInTurn(game: Game, action: Action): Game {
  return unwrap(tryInTurn(game, action), describeRefusal);
}
