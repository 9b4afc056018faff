import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';

const QUICK = [1000, 10_000, 100_000];
const FULL = [...QUICK, 1_000_000];

/** The longest steps run at every length only when they are asked for. */
function isUsual(name, entries, quick) {
  if (name === 'importers') return entries === 100_000;
  if (name === 'heap-growth') return !quick && entries === 100_000;
  return name !== 'play' || entries <= (quick ? 10_000 : 100_000);
}

function wholeNumber(text, least) {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
}

export function readOptions(argv, names) {
  const sizesIn = (text) => [...new Set(text.split(',').map((size) => wholeNumber(size, QUICK[0])))];
  function namesIn(text) {
    if (text.split(',').every((name) => names.includes(name))) return text.split(',');
    throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
  }
  const { quick, sizes, only, seed, json } = new Command('npm run bench --')
    .description('Times the built app on generated campaigns.')
    .option('--quick', 'stop at 100,000 entries, and `play` at 10,000, and leave out `heap-growth`')
    .option('--json', 'end with the timings as one line of JSON')
    .option('--sizes <list>', 'the campaigns’ lengths, such as 1000,10000', sizesIn)
    .option('--only <list>', `some of ${names.join(', ')}`, namesIn)
    .option('--seed <number>', 'play the same campaign again', (text) => wholeNumber(text, 0))
    .parse(argv)
    .opts();
  return {
    sizes: (sizes ?? (quick ? QUICK : FULL)).toSorted((a, b) => a - b),
    isChosen: (name, entries) => only?.includes(name) ?? isUsual(name, entries, quick),
    seed: seed ?? randomInt(1e9),
    json,
  };
}
