import { worldOf } from '@shared/world';

export const world = worldOf(
  (words) => crypto.getRandomValues(words),
  () => new Date().toISOString(),
);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
