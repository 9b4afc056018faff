export async function repeat(count, take) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await take(index));
  return samples;
}

const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];

export const median = (samples) => percentile(samples, 0.5);
export const p95 = (samples) => percentile(samples, 0.95);
