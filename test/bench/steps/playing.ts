import { ACTIVE, EVOKERS } from '../campaign/casters';
import { median, p95, repeat } from '../samples';

const SAMPLES = 40;

/** The page shows a record only once it is committed. */
const LOGGED = { selector: '[aria-labelledby=log-title] li:last-child .number', changed: true };
const NEXT_TURN = { selector: 'aside [aria-current=true]', changed: true };

const evoker = (index) => EVOKERS[index % EVOKERS.length].name;

const fireball = (index) => `${evoker(index)} casts fireball on orc, goblin saves 12+3, 5+1 damage 24 anyway`;

/** From the key that turns “light” into the start of another spell, to its completions and its preview. */
export async function suggest({ shell, record }) {
  const times = await repeat(SAMPLES, async (index) => {
    await shell.table.bar.fill(`${evoker(index)} casts light`);
    await shell.pause();
    return shell.press('n', {
      selector: 'footer:has([role=option]) .headline',
      text: 'lightning bolt',
      changed: true,
    });
  });
  await shell.table.bar.clear();
  record('suggest', { ms: p95(times) });
}

export async function cast({ shell, record }) {
  await shell.enter('rest', LOGGED);

  record('cast', { ms: p95(await repeat(SAMPLES, (index) => shell.enter(fireball(index), LOGGED))) });
  const undo = async () => (await shell.pause(), shell.press('Control+z', LOGGED));
  record('undo', { ms: p95(await repeat(SAMPLES, undo)) });
}

/** How much the heap grows over a long sitting, after a short one has filled every bounded cache. */
export async function heapGrowth({ shell, record }) {
  const devtools = await shell.page.context().newCDPSession(shell.page);
  async function heapAfter(pairs) {
    await repeat(pairs, async (index) => {
      await shell.table.bar.fill(fireball(index));
      await shell.press('Enter', LOGGED);
      await shell.press('Control+z', LOGGED);
    });
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  const before = await heapAfter(1000);
  record('heap growth over 5,000 casts and undos, MB', { amount: ((await heapAfter(2500)) - before) / 1e6 });
}

export async function turn({ shell, record }) {
  await shell.enter('wait 10 min', LOGGED);
  const order = ACTIVE.slice(0, 8).map(({ name }, index) => `${name} ${20 - index}`);
  await shell.enter(`fight ${order.join(', ')}`, LOGGED);
  record('turn', { ms: p95(await repeat(SAMPLES, () => shell.enter('next', NEXT_TURN))) });
  await shell.enter('fight ends', LOGGED);
}

/** The median time of a line, each time after some casters have put up spells for it to end. */
async function afterCasting(shell, line) {
  const times = await repeat(3, async () => {
    await repeat(5, (index) => shell.enter(`${evoker(index)} casts mage armor anyway`, LOGGED));
    return shell.enter(line, LOGGED);
  });
  return median(times);
}

export async function rest({ shell, record }) {
  record('rest', { ms: await afterCasting(shell, 'rest') });
}

export async function wait({ shell, record }) {
  record('wait', { ms: await afterCasting(shell, 'wait 30 days') });
}
