<script lang="ts">
  import { effectOf, nameOf } from '@shared/campaign/state';
  import { formatSpan, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { bestOf, exactly, matching } from '@shared/commands/match';
  import { spellChoices } from '@shared/commands/spell-names';
  import { targetsNamed, writeTargets } from '@shared/commands/targets';
  import { refTo } from '@shared/rules/action-kind';
  import { castSpell } from '@shared/rules/cast/action';
  import { isDispel } from '@shared/rules/cast/dispel';
  import { DISTRACTIONS } from '@shared/rules/cast/distractions';
  import { improvise } from '@shared/rules/cast/spellbook';
  import { RULEBOOK } from '@shared/rules/systems';
  import { formatDuration, parseDuration } from '@shared/spells/duration';
  import { parseLooseAmount } from '@shared/spells/editing';
  import { formatAmount } from '@shared/spells/notation';
  import type { Spell } from '@shared/spells/spell';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CastOptions, { type Options } from './CastOptions.svelte';
  import Form from './Form.svelte';
  import { chosenIn, opening, subjectChosen, type FormProps } from './frame';
  import { SpellSearch } from './spell-search.svelte';
  import SpellPicker from './SpellPicker.svelte';
  import TargetsField from './TargetsField.svelte';
  import { variantsOf } from './VariantOptions.svelte';
  import Who from './Who.svelte';

  let { frame, ...props }: FormProps<typeof castSpell> = $props();
  const initial = opening(() => props.initial);
  const campaign = $derived(frame.campaign);
  const { heighten, slot, overcast, augment, resistance, cost, casterLevelChange, saveDcChange } = initial;

  let who = $state(opening(() => chosenIn(campaign, initial)));
  let own = $state(false);
  let level = $state(initial.level);
  let duration = $state(initial.duration ? formatDuration(initial.duration) : '');
  let targets = $state(opening(() => writeTargets(campaign, RULEBOOK, initial.targets ?? [])));
  let against = $state(initial.against?.effect);
  let options = $state<Options>({
    variants: variantsOf(initial),
    metamagic: initial.metamagic ?? [],
    numbers: { heighten, slot, overcast, augment, resistance, cost, casterLevelChange, saveDcChange },
    draining: initial.draining,
    ...initial.distraction,
    ago: initial.ago
      ? formatSpan(
          initial.ago,
          opening(() => frame.campaign),
        )
      : '',
    counter: { caster: initial.counter?.caster.id, book: initial.counter?.book },
    dice: initial.amount ? formatAmount(initial.amount) : '',
    counterSpell: initial.counter?.spell.name ?? '',
  });
  const PLAIN = ['type', 'caster', 'book', 'spell', 'improvised', 'targets', 'against'];
  const optioned = Object.entries(initial).some(
    ([field, value]) => value !== undefined && !PLAIN.includes(field),
  );

  const subject = $derived(subjectChosen(campaign, who));
  const choices = $derived(subject ? spellChoices(campaign, subject.caster, [subject.book]) : []);
  const search = new SpellSearch(() => choices, initial.spell);
  const unlisted = $derived(search.text.trim() !== '' && !search.picked && !exactly(search.text, choices));
  const improvised = $derived(unlisted && (own || search.matches.length === 0));
  const chosen = $derived(improvised ? undefined : search.chosen);

  function counterTo(spell: Spell) {
    const other = subjectChosen(campaign, options.counter);
    if (!other) return undefined;
    const [best, equal] = bestOf(matching(options.counterSpell, spellChoices(campaign, other.caster)));
    const answer = options.counterSpell.trim() ? !equal && best?.value : spell;
    return answer
      ? { caster: refTo(other.caster), book: other.book.id, spell: answer }
      : 'Name the counterspell in full.';
  }

  const intent = $derived.by(() => {
    if (!subject) return 'Add a caster first.';
    const { metamagic, numbers, draining, cause, amount } = options;
    const [lasts, ago] = [parseDuration(duration), readSpan(options.ago, frame.campaign)];
    if (duration.trim() && !lasts) return 'Give a duration such as “10 min”, “1 round/level” or “instant”.';
    if (options.ago.trim() && !ago) return `Give ${SPAN_EXAMPLES}.`;
    if (improvised && level === undefined) return 'Give the level of this spell.';
    const spell = improvised ? improvise(search.text.trim(), level ?? 0, lasts) : chosen;
    if (!spell) return 'Choose a spell.';
    const [named, counter] = [
      targetsNamed(campaign, RULEBOOK, targets, refTo(subject.caster)),
      counterTo(spell),
    ];
    if (typeof named === 'string') return named;
    if (typeof counter === 'string') return counter;
    const dealt = options.dice.trim() ? parseLooseAmount(options.dice.trim()) : undefined;
    if (options.dice.trim() && !dealt) return 'Give dice such as “3d6 fire” or “2d8 healing”.';
    const aimedAt = isDispel(spell) ? effectOf(campaign, against ?? '') : undefined;
    return castSpell.intent({
      ...{
        caster: refTo(subject.caster),
        book: subject.book.id,
        spell,
        targets: named,
        draining,
        ago,
        counter,
        ...numbers,
        ...options.variants,
      },
      ...(improvised ? { improvised } : { level, duration: lasts }),
      ...(spell === initial.spell && { improvised: initial.improvised }),
      metamagic: metamagic.length > 0 ? metamagic : undefined,
      distraction: cause && { cause, amount: DISTRACTIONS[cause].asks ? amount : undefined },
      amount: dealt ?? undefined,
      against: aimedAt && { effect: aimedAt.id, name: aimedAt.name },
    });
  });
</script>

{#snippet levelAndDuration()}
  <NumberField label="Spell level" bind:value={level} min={0} />
  <TextField label="Duration" bind:value={duration} placeholder={improvised ? '10 min/level' : ''} />
{/snippet}

<Form {frame} verb="Cast" {intent}>
  <div class="cast">
    <div class="stack">
      <div class="fields"><Who {campaign} bind:who /></div>
      <SpellPicker {search} {subject} first={!initial.spell} />
      {#if unlisted && search.matches.length > 0}<Check
          label="“{search.text.trim()}” is a spell of my own"
          bind:checked={own}
        />{/if}
      {#if improvised}<div class="fields">{@render levelAndDuration()}</div>{/if}
      <TargetsField {campaign} bind:text={targets} first={initial.spell !== undefined} />
      {#if chosen && isDispel(chosen)}
        <Select
          label="Against"
          bind:value={against}
          options={[
            [undefined, 'Any spell on the targets'],
            ...campaign.effects.map(
              ({ id, caster, name }) => [id, `${nameOf(campaign, caster)}’s ${name}`] as const,
            ),
          ]}
        />
      {/if}
    </div>
    {#if subject}
      <details open={optioned}>
        <summary>Metamagic, concentration, counterspell and more</summary>
        <CastOptions bind:options {subject} spell={chosen}>
          {#if !improvised}{@render levelAndDuration()}{/if}
        </CastOptions>
      </details>
    {/if}
  </div>
</Form>

<style>
  .cast {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 24px;
    align-items: start;
  }
  /* The options open beside the spell, where the preview stays in view. */
  @media (width > 900px) {
    .cast:has(details[open]) {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
    :global(dialog[open]:has(.cast details[open])) {
      width: min(980px, 100vw - 32px);
    }
  }
</style>
