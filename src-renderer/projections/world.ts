import { worldOf } from '@shared/world';

export const world = worldOf(
  (words) => crypto.getRandomValues(words),
  () => new Date().toISOString(),
);
