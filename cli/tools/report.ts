import type { Assessment } from '../../lib/tools/assess.ts';
import type { Balance } from '../../lib/tools/balance.ts';
import type { Defences } from '../../lib/tools/defences.ts';
import type { Grade, Grades } from '../../lib/tools/grade.ts';

const PLIES_SHOWN = 8;
/** Of the defences that nothing is proven about, which can be hundreds. */
const ROWS = 20;

/** An estimate is never rounded to 0% or 100%, which would read as a proof. */
function describeWorth({ winRate, winIn }: Assessment): string {
  if (winIn) return `${winIn > 0 ? 'win' : 'loss'} in ${Math.abs(winIn)}`;
  return `${Math.min(99, Math.max(1, Math.round(100 * winRate)))}%`;
}

function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows.at(0) ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column].length)),
  );
  return rows.map((row) =>
    row
      .flatMap((cell, column) => (widths[column] > 0 ? cell.padEnd(widths[column]) : []))
      .join('  ')
      .trimEnd(),
  );
}

function cellsOf(name: string, assessment: Assessment, note: string = ''): string[] {
  const { depth, line } = assessment;
  const start = line.slice(0, PLIES_SHOWN).join(' ');
  return [name, describeWorth(assessment), note, `depth ${depth}`, start];
}

const nameOf = ({ move, twins }: Grade): string => [move, ...twins].join('=');

const count = ({ length }: readonly unknown[]): string =>
  length === 1 ? '1 move' : `${length} moves`;

function unreached(points: readonly unknown[]): string[] {
  return points.length > 0 ? [`The limit came before ${count(points)} had been looked at.`] : [];
}

export function describeGrades({ moves, ungraded }: Grades): string[] {
  const rows = moves.map((grade, index) => {
    const alike = grade.alike.map((each) => `${nameOf(each)} ${describeWorth(each)}`).join(', ');
    return [`${index + 1}.`, ...cellsOf(nameOf(grade), grade, alike && `same shape: ${alike}`)];
  });
  return [...table(rows), ...unreached(ungraded)];
}

const EFFECTS = { stops: 'stops it', delays: 'only delays it', unknown: '' };

function describeThreat({ result, mode, line }: Defences['threat']): string {
  if (result === 'none') return 'The opponent threatens no win by fours or threes.';
  if (result === 'unknown') return 'No threat was found within the limit.';
  return `The opponent threatens a win by ${mode === 'vcf' ? 'fours' : 'threats'}: ${line.join(' ')}`;
}

export function describeDefences({ threat, defences, losing, ungraded }: Defences): string[] {
  const isLost = defences.length + ungraded.length === 0 && losing.length > 0;
  const shown = defences.filter((each, rank) => rank < ROWS || each.effect !== 'unknown');
  const others = defences.filter((each) => !shown.includes(each)).map(nameOf);
  return [
    describeThreat(threat),
    ...table(shown.map((each) => cellsOf(nameOf(each), each, EFFECTS[each.effect]))),
    ...(others.length > 0 ? [`Worse, but not refuted: ${others.join(' ')}`] : []),
    isLost ? 'Every move is proven to lose.' : `Proven to lose: ${count(losing)}.`,
    ...unreached(ungraded),
  ];
}

export function describeBalance({ choices }: Balance): string[] {
  if (choices.length === 0) return ['Nothing was found within the limit.'];
  return table(choices.map((choice) => cellsOf(choice.moves.join(' '), choice)));
}
