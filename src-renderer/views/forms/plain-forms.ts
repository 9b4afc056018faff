import { EDITION_NAMES, EDITIONS } from '@shared/campaign/edition';
import { receiveRestoration, setDraining, setFatigue } from '@shared/rules/magic-points/by-hand';
import { FATIGUES } from '@shared/rules/magic-points/events';
import { setCampaign, setRule, startSession, titleSession } from '@shared/rules/table/campaign';
import { capitalised } from '@shared/words/english';

export interface PlainSpec {
  verb: string;
  fields: {
    name: string;
    label: string;
    /** Left out for a line of text. */
    options?: readonly (readonly [unknown, string])[];
    /** Shown only when the intent has this field already. */
    ifGiven?: true;
  }[];
}

const title = { name: 'title', label: 'Title' };
const onOrOff = {
  name: 'on',
  label: 'Switched',
  options: [
    [true, 'On'],
    [false, 'Off'],
  ],
} as const;

export const PLAIN_FORMS: Record<string, PlainSpec> = {
  [setCampaign.type]: {
    verb: 'Rename',
    fields: [
      { name: 'name', label: 'Name' },
      {
        name: 'edition',
        label: 'Rules',
        options: EDITIONS.map((each) => [each, EDITION_NAMES[each]]),
        ifGiven: true,
      },
    ],
  },
  [startSession.type]: { verb: 'Begin session', fields: [title] },
  [titleSession.type]: { verb: 'Save', fields: [title] },
  [setRule.type]: { verb: 'Save', fields: [onOrOff] },
  [setDraining.type]: { verb: 'Save', fields: [onOrOff] },
  [setFatigue.type]: {
    verb: 'Save',
    fields: [
      { name: 'to', label: 'Fatigue', options: FATIGUES.map((each) => [each, capitalised(each)]) },
      { name: 'note', label: 'Note' },
    ],
  },
  [receiveRestoration.type]: {
    verb: 'Restore',
    fields: [
      {
        name: 'strength',
        label: 'Spell',
        options: [
          ['full', 'Restoration'],
          ['lesser', 'Lesser restoration'],
        ],
      },
    ],
  },
};
