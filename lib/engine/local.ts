import { Queue } from '../base/queue.ts';
import type { Position } from '../rules/position.ts';
import { type Rule, RULES } from '../rules/rule.ts';
import type { LocalControls } from './allowance.ts';
import {
  type Backend,
  type Engine,
  type EngineOptions,
  type MovePrior,
  type PositionQuery,
  SEARCH_STAGES,
  type SearchRequest,
  type SearchResult,
  type Solution,
  type SolveRequest,
} from './api.ts';
import { type Core, FIXED_BYTES } from './core.ts';
import { EngineError } from './error.ts';
import type { EngineHost } from './host.ts';
import { type Job, loadJob } from './job.ts';
import { ANY_MARGIN, readPriors } from './lines.ts';
import { type Parameters, readParameters, writeParameters } from './parameters.ts';
import { runSolver } from './solve.ts';
import { startCore, type StartedCore } from './start-core.ts';
import { Supervisor } from './supervisor.ts';
import {
  MIN_TABLE_BYTES,
  proofTableBytesFor,
  tableBytesFor,
  tableBytesWithin,
} from './table-size.ts';
import type { Team } from './team.ts';
import { checkOptions, checkQuery, checkRequest, checkSolveRequest } from './validate.ts';
import { WinProver } from './win-prover.ts';

/** An engine that searches on the calling thread, and so blocks it. */
export class LocalEngine implements Engine {
  readonly backend: Backend;
  readonly #core: Core;
  readonly #team: Team;
  readonly #prover: WinProver;
  readonly #tableRoom: number;
  #tableBytes = MIN_TABLE_BYTES;
  #rule?: Rule;
  #size?: number;
  #searchesSinceClear = 0;
  /** How much of the table holds the solver's entries, which a search must not meet. */
  #solverBytes = 0;
  readonly #queue = new Queue();
  #isDisposed = false;

  constructor({ backend, core, team, tableBytes }: StartedCore) {
    this.#tableRoom = tableBytes;
    this.backend = backend;
    this.#core = core;
    this.#team = team;
    this.#prover = new WinProver(core.exports);
  }

  get threads(): number {
    return 1 + this.#team.size;
  }

  get parameters(): Parameters {
    return readParameters(this.#core.exports);
  }

  /** For tuning on one thread. Extra threads keep the parameters that they started with. */
  setParameters(parameters: Parameters): void {
    writeParameters(this.#core.exports, parameters);
  }

  search(request: SearchRequest, controls: LocalControls = {}): Promise<SearchResult> {
    return this.#inTurn(async () => {
      const position = checkRequest(request);
      const { exports } = this.#core;
      const otherNodes = (): number => this.#team.nodes();
      const supervisor = new Supervisor(exports, request, controls, otherNodes, this.#prover);
      this.#core.supervisor = supervisor;
      try {
        this.#run(request, position);
        const report = supervisor.report();
        return { ...report, move: report.lines[0].moves[0] };
      } finally {
        await this.#team.stop();
      }
    });
  }

  solve(request: SolveRequest, controls: LocalControls = {}): Promise<Solution> {
    return this.#inTurn(() => {
      const position = checkSolveRequest(request);
      this.#forget();
      this.#setUp(request.rule, position);
      const tableBytes = Math.min(this.#roomFor(request), proofTableBytesFor(request));
      this.#solverBytes = Math.max(this.#solverBytes, tableBytes);
      return runSolver(this.#core, request, tableBytes, controls);
    });
  }

  policy(query: PositionQuery): Promise<MovePrior[]> {
    return this.#inTurn(() => {
      const { exports } = this.#core;
      const position = checkQuery(query);
      this.#setUp(query.rule, position);
      exports.rankCandidates();
      return readPriors(exports);
    });
  }

  clear(): Promise<void> {
    return this.#inTurn(() => this.#forget());
  }

  memoryBytes(): Promise<number> {
    return this.#inTurn(() => this.#core.memory.buffer.byteLength);
  }

  async dispose(): Promise<void> {
    await this.#queue.settled();
    this.#isDisposed = true;
    this.#team.disband();
  }

  #inTurn<T>(call: () => T | Promise<T>): Promise<T> {
    return this.#queue.run(() => {
      if (this.#isDisposed) throw new EngineError('disposed', 'The engine has been disposed of.');
      return call();
    });
  }

  #roomFor({ tableMb = Infinity }: SearchRequest | SolveRequest): number {
    return Math.min(this.#tableRoom, tableBytesWithin(tableMb));
  }

  #forget(): void {
    if (this.#searchesSinceClear > 0) this.#core.exports.clearTable();
    this.#prover.forget();
    this.#searchesSinceClear = 0;
    this.#tableBytes = MIN_TABLE_BYTES;
  }

  /** The hash of a position covers neither the rule nor the size, so a change empties the table. */
  #prepare(rule: Rule, size: number): void {
    if (rule !== this.#rule || size !== this.#size) this.#forget();
    if (rule !== this.#rule) {
      this.#core.exports.selectRule(RULES.indexOf(rule));
      this.#core.exports.buildTables();
    }
    this.#rule = rule;
    this.#size = size;
  }

  /** As for a first search, so that no earlier one's history colours the answer. */
  #setUp(rule: Rule, position: Position): void {
    this.#prepare(rule, position.size);
    const job = { position, rule, exclude: [], seed: 0, searchNumber: 0 };
    loadJob(this.#core.exports, { ...job, tableBytes: this.#tableBytes });
  }

  #run(request: SearchRequest, position: Position): void {
    const { rule, limits, lines = 1, exclude = [], seed, stage = 'pruning', repeatable } = request;
    const { exports } = this.#core;
    this.#prepare(rule, position.size);
    const standsAlone = repeatable || stage !== 'pruning';
    if (standsAlone) this.#forget();
    if (this.#solverBytes > 0) exports.resetProofTable(FIXED_BYTES, this.#solverBytes);
    this.#solverBytes = 0;
    const wanted = Math.min(this.#roomFor(request), tableBytesFor(limits, this.threads));
    this.#tableBytes = Math.max(this.#tableBytes, wanted);
    const job: Job = {
      tableBytes: this.#tableBytes,
      position,
      rule,
      exclude,
      seed: seed === undefined || lines > 1 ? 0 : (seed << 1) | 1,
      searchNumber: this.#searchesSinceClear++,
    };
    loadJob(exports, job);
    if (stage === 'pruning') {
      if (!repeatable) this.#team.start(job);
      exports.deepen(lines, request.margin ?? ANY_MARGIN, job.seed, 1);
    } else {
      exports.searchByTextbook(SEARCH_STAGES.indexOf(stage), limits.depth ?? 1);
    }
    if (standsAlone) this.#forget();
  }
}

export async function createLocalEngine(
  host: EngineHost,
  options: EngineOptions = {},
): Promise<LocalEngine> {
  checkOptions(options);
  return new LocalEngine(await startCore(host, options));
}
