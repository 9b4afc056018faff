import { EDITION_NAMES, EDITIONS } from '../../campaign/edition';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { Id, Name, Text, type Intent } from '../../log/entry';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { called, defineAction, intentOf, Ref } from '../action-kind';

const Title = z.string().max(LIMITS.nameLength * 2);
const particulars = { name: Name.optional(), edition: z.enum(EDITIONS).optional() };

export const CampaignSet = defineEvent('CampaignSet', particulars, {
  evolve(state, { name, edition }) {
    state.name = name ?? state.name;
    state.edition = edition ?? state.edition;
  },
});

export const setCampaign = defineAction('campaign', particulars, {
  topic: 'session',
  label: ({ edition }) => (edition ? 'edition' : 'campaign name'),
  headline({ name, edition }, state) {
    const under = edition ? ` under ${EDITION_NAMES[edition]}` : '';
    if (!state.name) return [{ name: name ?? 'The campaign' }, ` begins${under}`];
    return name ? ['The campaign is now ', { name }, under] : [`The campaign is now played${under}`];
  },
  resolve(play, { name, edition }) {
    play.emit(CampaignSet, { name: name ?? (play.state.name ? undefined : 'New campaign'), edition });
  },
});

/** Naming an edition once there are casters means a new campaign, not a change to this one. */
export const beginsAnother = (state: Campaign, intent: Intent): boolean =>
  intentOf(setCampaign, intent)?.edition !== undefined && Object.keys(state.creatures).length > 0;

export const SessionStarted = defineEvent(
  'SessionStarted',
  { title: Title },
  {
    evolve(state, { title }) {
      state.session = { number: state.session.number + 1, title };
    },
  },
);

export const sessionName = ({ number, title }: { number: number; title: string }): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`;

export const startSession = defineAction(
  'session',
  { title: Title },
  {
    topic: 'session',
    label: () => 'new session',
    headline: ({ title }, state) => [
      { name: sessionName({ number: state.session.number + 1, title }) },
      ' begins',
    ],
    resolve: (play, { title }) => play.emit(SessionStarted, { title }),
  },
);

export const SessionTitled = defineEvent(
  'SessionTitled',
  { title: Title },
  {
    evolve(state, { title }) {
      state.session.title = title;
    },
  },
);

export const titleSession = defineAction(
  'title',
  { title: Title },
  {
    topic: 'session',
    label: () => 'session title',
    headline: ({ title }, { session }) => [
      `Session ${session.number} is titled `,
      { name: title || 'nothing' },
    ],
    resolve: (play, { title }) => play.emit(SessionTitled, { title }),
  },
);

export const addNote = defineAction(
  'note',
  { text: Text.min(1), shared: z.literal(true).optional() },
  {
    topic: 'note',
    label: () => 'note',
    headline: ({ text }) => [text],
    resolve() {},
  },
);

/** For one caster, `on` is left out to have her follow the campaign again. */
const switched = {
  setting: z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)+$/),
  name: Name,
  on: z.boolean().optional(),
  caster: Ref.optional(),
};

export const RuleSet = defineEvent(
  'RuleSet',
  { setting: switched.setting, on: switched.on, caster: Id.optional() },
  {
    evolve(state, { setting, on, caster }) {
      const settings = (caster ? state.creatures[caster] : state)?.settings ?? {};
      if (on === undefined) Reflect.deleteProperty(settings, setting);
      else settings[setting] = on;
    },
  },
);

const positionOf = (on?: boolean): string => (on === undefined ? 'as for everyone' : on ? 'on' : 'off');

export const setRule = defineAction('rule', switched, {
  topic: 'rule',
  label: ({ name, on }) => `${name} ${positionOf(on)}`,
  headline: ({ name, on, caster }, state) => [
    ...(caster ? ['For ', { name: called(state, caster) }, ', the rule '] : ['The rule ']),
    { name },
    ` is ${positionOf(on)} from here`,
  ],
  resolve(play, { setting, name, on, caster }) {
    if (caster && !play.rules.settings.some(({ id, personal }) => id === setting && personal))
      play.cannot(`The rule “${name}” is the same for everyone.`);
    if (!caster || play.caster(caster)) play.emit(RuleSet, { setting, on, caster: caster?.id });
  },
});
