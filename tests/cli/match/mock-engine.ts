/**
 * A Gomocup engine whose behaviour is its first argument. A second names a file where it logs
 * its process id and what it is sent. Unless told otherwise it fills the top row from the left.
 */
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [behaviour, logFile] = process.argv.slice(2);
const log = (line: string) => logFile && appendFileSync(logFile, `${line}\n`);
const stones = new Set<string>();
let size = 0;

function firstEmpty() {
  const points = Array.from({ length: size ** 2 }, (_, i) => `${i % size},${Math.floor(i / size)}`);
  // A loser spaces its stones out along the bottom, so that they never make five.
  const order = behaviour === 'loser' ? points.reverse().filter((_, i) => i % 2 === 0) : points;
  return order.find((point) => !stones.has(point))!;
}

function move() {
  if (behaviour === 'crash') process.exit(3);
  if (behaviour === 'silent') return;
  if (behaviour.startsWith('say:')) return console.log(behaviour.slice('say:'.length));
  const point = firstEmpty();
  stones.add(point);
  process.stdout.write(
    `MESSAGE thinking\r\n\r${behaviour === 'suggest' ? 'SUGGEST ' : ''}${point}\r`,
  );
}

log(`pid ${process.pid}`);
if (behaviour === 'silent') setInterval(() => undefined, 1000);
createInterface({ input: process.stdin }).on('line', (line) => {
  log(line);
  const [word, argument] = line.split(' ');
  if (word === 'START') {
    size = Number(argument);
    stones.clear();
    console.log(behaviour === 'refuse' ? 'ERROR unsupported size' : 'OK');
  }
  if (/^\d/.test(word)) stones.add(word.slice(0, -2));
  if (word === 'TURN') stones.add(argument);
  if (['BEGIN', 'TURN', 'DONE'].includes(word)) move();
  if (word === 'PLAY') console.log(argument);
  if (word === 'END' && behaviour !== 'silent') process.exit();
});
