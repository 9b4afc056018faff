import type { Row } from '@shared/correction/plan';
import type { Line } from '@shared/log/line';
import { textOf } from '@shared/words/phrase';

/** The entry as it will read, less the details that it had already. */
export function changedIn({ before, after }: Row): Line {
  const had = new Set(before && !before.voided && !after.voided ? before.details.map(textOf) : []);
  const details = after.details.filter((detail) => !had.has(textOf(detail)));
  return { ...after, details, kept: false, overruled: [] };
}
