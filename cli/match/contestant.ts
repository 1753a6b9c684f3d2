import type { Seat } from '../../lib/game/seat.ts';
import { type Move, type Position, COLOURS, pointsOf } from '../../lib/rules/position.ts';
import { quote } from '../failure.ts';
import { formatWireMove, parseWireMove, splitWord } from '../protocol/wire.ts';
import { UNLIMITED_MS, OPPONENT_STONE, OWN_STONE, RULE_CODES } from '../protocol/wire.ts';
import { EngineProcess, type Reply } from './engine-process.ts';
import { Forfeit } from './match-game.ts';
import type { MatchSettings, SideSettings } from './settings.ts';

const START_TIMEOUT_MS = 30_000;
/** Under a node or depth limit alone, this catches an engine that hangs. */
const UNTIMED_MOVE_MS = 60_000;

const isStartReply = (line: string): boolean => /^(OK|ERROR|UNKNOWN)\b/i.test(line);
const isMoveReply = (line: string): boolean => !/^(MESSAGE|DEBUG|INFO)\b/i.test(line);

/** The stones alternate from Black's first, because engines read the colours from the order. */
function boardCommand(position: Position): string[] {
  const [black, white] = COLOURS.map((colour) => {
    const owner = colour === position.toMove ? OWN_STONE : OPPONENT_STONE;
    return pointsOf(position, colour).map((at) => `${formatWireMove(at, position.size)},${owner}`);
  });
  const lines = black.flatMap((line, index) => [line, ...white.slice(index, index + 1)]);
  return ['BOARD', ...lines, ...white.slice(black.length), 'DONE'];
}

/** Speaks the Gomocup protocol to the engine in one seat. It keeps its engine from game to game. */
export class Contestant {
  readonly #match: MatchSettings;
  readonly #side: SideSettings;
  #engine?: EngineProcess;
  #hasRetired = false;
  #knowsPosition = false;
  #clockMs = Infinity;

  constructor(match: MatchSettings, seat: Seat) {
    this.#match = match;
    this.#side = match.sides[seat];
  }

  /** An engine that cannot start ends the match with an error, and is not counted as losing. */
  async startGame(): Promise<void> {
    this.#knowsPosition = false;
    this.#clockMs = this.#side.clock ?? Infinity;
    const isReused = this.#engine !== undefined;
    try {
      // INFO comes first, so that an engine allocates its tables and threads off the clock.
      const lines = [...this.#infoCommands(), `START ${this.#match.size}`];
      const { text } = await this.#ask(lines, isStartReply, START_TIMEOUT_MS);
      if (splitWord(text)[0] !== 'OK') throw new Error(`answered ${quote(text, 200)}`);
    } catch (cause) {
      this.discardEngine();
      if (isReused) return this.startGame();
      const name = quote(this.#side.command, 200);
      throw new Error(`The engine ${name} did not start: it ${(cause as Error).message}.`, {
        cause,
      });
    }
  }

  /** Rejects with a `Forfeit`. Whether the move may be played is for the referee to say. */
  async move(position: Position, lastMove?: Move): Promise<{ move: Move; ms: number }> {
    const { clock, increment = 0, ms = clock ? Infinity : UNTIMED_MOVE_MS } = this.#side;
    const allowedMs = Math.min(ms, this.#clockMs) + this.#match.tolerance;
    const timeLeft = `INFO time_left ${Math.min(Math.floor(this.#clockMs), UNLIMITED_MS)}`;
    const lines = [timeLeft, ...this.#moveCommand(position, lastMove)];
    let reply = await this.#ask(lines, isMoveReply, allowedMs);
    const [word, suggestion] = splitWord(reply.text);
    if (word === 'SUGGEST') {
      const played = await this.#ask([`PLAY ${suggestion}`], isMoveReply, allowedMs);
      reply = { text: played.text, ms: reply.ms + played.ms };
    }
    if (reply.ms > allowedMs) throw new Forfeit('time', `took ${Math.round(reply.ms)} ms`);
    const move = parseWireMove(reply.text, position.size);
    if (!move) throw new Forfeit('illegal-move', `answered ${quote(reply.text, 200)}`);
    this.#clockMs += increment - reply.ms;
    this.#knowsPosition = true;
    return { move, ms: reply.ms };
  }

  /** After a forfeit the engine's state is unknown, so the next game gets a new process. */
  discardEngine(): void {
    this.#engine?.kill();
    this.#engine = undefined;
  }

  async retire(): Promise<void> {
    this.#hasRetired = true;
    await this.#engine?.end();
  }

  #ask(lines: string[], isReply: (line: string) => boolean, timeoutMs: number): Promise<Reply> {
    if (this.#hasRetired) throw new Error('was stopped');
    this.#engine ??= new EngineProcess(this.#side.command, this.#match.pause);
    return this.#engine.ask({ lines, isReply, timeoutMs });
  }

  #moveCommand(position: Position, lastMove?: Move): string[] {
    if (this.#knowsPosition && lastMove) return [`TURN ${formatWireMove(lastMove, position.size)}`];
    return position.stones.size === 0 ? ['BEGIN'] : boardCommand(position);
  }

  #infoCommands(): string[] {
    const { ms, clock, increment, nodes, depth, threads, info } = this.#side;
    const values = {
      rule: RULE_CODES[this.#match.rule],
      // This is always sent, because engines differ in the time that they take without it.
      timeout_turn: ms ?? Math.max(clock ?? 0, UNTIMED_MOVE_MS),
      timeout_match: clock ?? 0,
      time_increment: increment,
      max_node: nodes,
      max_depth: depth,
      thread_num: threads,
      ...info,
    };
    return Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `INFO ${key} ${value}`);
  }
}
