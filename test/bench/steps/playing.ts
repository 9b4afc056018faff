import { ACTIVE, EVOKERS } from '../campaign/casters';
import { median, p95, repeat } from '../samples';

export const SAMPLES = 60;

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

/** The campaign can stop in mid-fight, with someone in the wild zone, where a cast would wait for its surge. */
export async function settle({ shell, campaign: { state } }) {
  for (const zone of state.zones)
    for (const { name } of zone.inside) await shell.enter(`${name} leaves ${zone.name}`, LOGGED);
}

export async function cast({ shell, record }) {
  await shell.enter('rest', LOGGED);

  record('cast', { ms: p95(await repeat(SAMPLES, (index) => shell.enter(fireball(index), LOGGED))) });
  const pressing = (key) => repeat(SAMPLES, async () => (await shell.pause(), shell.press(key, LOGGED)));
  record('undo', { ms: p95(await pressing('Control+z')) });
  record('redo', { ms: p95(await pressing('Control+y')) });
  await pressing('Control+z');
}

/** Each undo as soon as the last is on screen, with no wait for the journal. */
export async function undoHeld({ shell, record }) {
  await repeat(SAMPLES, (index) => shell.enter(`note ${index}`, LOGGED));
  await shell.pause();
  record('undo-held', { ms: p95(await repeat(SAMPLES, () => shell.press('Control+z', LOGGED))) });
}

/** With so few cards that they are squeezed to show at once. */
export async function party(scene) {
  const { shell, record } = scene;
  const others = ACTIVE.filter((caster) => !EVOKERS.includes(caster)).map(({ name }) => name);
  await shell.enter(`shelve ${others.join(', ')} anyway`, LOGGED);
  await cast({ ...scene, record: (name, figures) => record(`${name}, party`, figures) });
  await shell.enter(`unshelve ${others.join(', ')}`, LOGGED);
}

/** Runs in the page, where no pause between keys slows it. */
async function castAndUndo({ lines, selector }) {
  const bar = document.querySelector('[aria-label=Command]');
  async function press(key) {
    const before = document.querySelector(selector).textContent;
    bar.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
    while (document.querySelector(selector).textContent === before) await new Promise(requestAnimationFrame);
  }
  for (const line of lines) {
    bar.value = line;
    bar.dispatchEvent(new Event('input', { bubbles: true }));
    await press({ key: 'Enter' });
    await press({ key: 'z', ctrlKey: true });
  }
}

/** How much the heap grows over a long sitting, after a short one has filled every bounded cache. */
export async function heapGrowth({ shell, record }) {
  const devtools = await shell.page.context().newCDPSession(shell.page);
  async function heapAfter(length) {
    const lines = Array.from({ length }, (_, index) => fireball(index));
    await shell.page.evaluate(castAndUndo, { lines, selector: LOGGED.selector });
    await shell.pause();
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  await shell.enter('rest', LOGGED);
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
