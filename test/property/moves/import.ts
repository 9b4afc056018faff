import { importAll } from '@shared/import';
import { offerOf, planOf, usualChoices } from '@shared/import/plan';
import { fixture, read } from '../../support/import';

const TEXTS = ['tide-priest.txt', 'ash-caller.txt', 'omens.md', 'sea-spells.csv'].map(fixture);

/** No command line holds a file, so this move is an intent. */
export const importMoves = [
  [
    1,
    ({ state, pick }) => {
      const choices = { ...usualChoices(), hidden: pick([true, false]), updating: true };
      return importAll.intent(
        planOf(state, offerOf(state, [read(pick(TEXTS), '', {}, state)]), choices).imported,
      );
    },
  ],
];
