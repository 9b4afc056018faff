import { EVOKERS } from '../campaign/casters';
import { median, repeat } from '../samples';

const PREVIEW = { selector: 'dialog form[aria-busy=false] [role=status]' };
const NEAR = 50;
const FAR = 5000;

/** The number of the last entry of this topic that is at least `distance` back. */
function numberOf({ recent, entries }, topic, distance) {
  const fits = (line) => line.topic === topic && !line.voided && line.position < entries - distance;
  return recent.findLast(fits).position + 1;
}

/** From Enter to the finished preview. Nothing is applied. */
async function preview(shell, line) {
  const ms = await shell.enter(line, PREVIEW);
  await shell.table.click('Cancel');
  return ms;
}

/** Voids a recovery and a cast, and reports the slower. */
export async function correct({ shell, campaign, record }) {
  const voiding = async (topic) =>
    median(await repeat(3, () => preview(shell, `void ${numberOf(campaign, topic, NEAR)}`)));
  record('correct', { ms: Math.max(await voiding('recovery'), await voiding('cast')) });
}

/** A voided cast fades out within days. Another level never does, so every later entry is resolved again. */
export async function correctFar({ shell, campaign, record }) {
  if (campaign.entries < FAR + 1000) return;
  const casts = await repeat(3, (index) =>
    preview(shell, `void ${numberOf(campaign, 'cast', FAR + 10 * index)}`),
  );
  record('correct-far', { ms: median(casts) });
  const [{ name, level }] = EVOKERS;
  const line = `insert before ${campaign.entries - FAR} ${name} reaches level ${level + 1}`;
  record('correct-far-lasting', { ms: await preview(shell, line) });
}
