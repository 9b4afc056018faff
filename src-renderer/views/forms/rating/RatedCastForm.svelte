<script lang="ts">
  import type { RatedSpell } from '@shared/campaign/rated';
  import { activeCreatures } from '@shared/campaign/state';
  import { matching } from '@shared/commands/match';
  import { targetsNamed, writeTargets } from '@shared/commands/targets';
  import { refTo } from '@shared/rules/action-kind';
  import { castRated } from '@shared/rules/magic-rating/casting';
  import { chanceOf, type Part } from '@shared/rules/magic-rating/chance';
  import { ratedChoices } from '@shared/rules/magic-rating/commands';
  import { percentText } from '@shared/rules/magic-rating/events';
  import { ratedSubject } from '@shared/rules/magic-rating/parry';
  import { PARRY } from '@shared/rules/magic-rating/spells';
  import { RULEBOOK } from '@shared/rules/systems';
  import Flag from '../../../ui/Flag.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Picker from '../../../ui/Picker.svelte';
  import Select from '../../../ui/Select.svelte';
  import Terms from '../../../ui/Terms.svelte';
  import Form from '../Form.svelte';
  import { opening, type FormProps } from '../frame';
  import PartFields from './PartFields.svelte';

  let { frame, initial }: FormProps<typeof castRated> = $props();
  const start = opening(() => initial);
  const campaign = $derived(frame.campaign);
  const casters = $derived(activeCreatures(campaign).filter(({ study }) => study));
  let id = $state(start.caster?.id ?? opening(() => casters[0]?.id));
  let { reading, modifier } = $state(start);
  let parts = $state(
    opening(() =>
      (start.parts ?? []).map((part) => ({ part, targets: writeTargets(campaign, RULEBOOK, part.targets) })),
    ),
  );
  let text = $state('');

  /** The next spell that is picked joins the others, instead of replacing the last. */
  let adding = $state(false);

  const subject = $derived(ratedSubject(campaign, id ?? ''));
  const offered = $derived(
    subject
      ? matching(text, ratedChoices({ state: campaign }, subject.caster)).filter(
          ({ name, rank = 0 }) => name !== PARRY && (text.trim() || rank < 2),
        )
      : [],
  );
  const others = $derived((adding ? parts : parts.slice(0, -1)).map(({ part }) => part));

  function pick(spell: RatedSpell) {
    parts = [
      ...(adding ? parts : parts.slice(0, -1)),
      { part: { spell, targets: [] }, targets: adding ? '' : (parts.at(-1)?.targets ?? '') },
    ];
    adding = false;
  }

  function search(typed: string) {
    text = typed;
    if (typed.trim() && offered[0]) pick(offered[0].value);
  }

  const intent = $derived.by(() => {
    if (!subject) return 'Add a magic-user first.';
    if (text.trim() && offered.length === 0) return `No spell matches “${text.trim()}”.`;
    const read: Part[] = [];
    for (const { part, targets: named } of parts) {
      const targets = targetsNamed(campaign, RULEBOOK, named, refTo(subject.caster));
      if (typeof targets === 'string') return targets;
      read.push({ ...part, targets });
    }
    if (read.length === 0) return 'Choose a spell.';
    return castRated.intent({
      ...start,
      caster: refTo(subject.caster),
      book: subject.book.id,
      parts: read,
      reading,
      modifier,
    });
  });
</script>

<Form {frame} verb="Cast" {intent}>
  <div class="rated">
    <div class="stack">
      <Select label="Caster" bind:value={id} options={casters.map((each) => [each.id, each.name] as const)} />
      <Picker
        label={adding ? 'Another spell' : 'Spell'}
        listLabel="Spells, with the chance of each"
        bind:text={() => text, search}
        placeholder="Search"
        options={offered.map(({ value }) => value)}
        chosen={adding ? undefined : parts.at(-1)?.part.spell}
        first={!start.parts}
        height={250}
        onchoose={pick}
      >
        {#snippet children(spell)}
          {const chance = $derived(
            subject ? chanceOf(subject, [...others, { spell, targets: [] }], reading).value : 0,
          )}
          <span class={['push', { muted: chance <= 0 }]}>{percentText(chance)}</span>
        {/snippet}
      </Picker>
    </div>
    <div class="stack">
      {#each parts as each, index (index)}
        <PartFields
          {campaign}
          bind:part={each.part}
          bind:targets={each.targets}
          onremove={parts.length > 1 ? () => parts.splice(index, 1) : undefined}
        />
      {/each}
      <div class="row end">
        <Flag label="Reading from the book" bind:value={reading} />
        <NumberField label="Modifier, by hand" bind:value={modifier} />
        <button
          type="button"
          class="small"
          aria-pressed={adding}
          disabled={parts.length === 0}
          onclick={() => (adding = !adding)}
        >
          Cast another with it
        </button>
      </div>
      {#if subject && parts.length > 0}
        <Terms
          label="Chance"
          terms={chanceOf(
            subject,
            parts.map(({ part }) => part),
            reading,
            [{ label: 'By hand', amount: modifier ?? 0 }],
          ).terms}
        />
      {/if}
    </div>
  </div>
</Form>

<style>
  :global(dialog[open]:has(.rated)) {
    width: min(860px, 100vw - 32px);
  }
  .rated {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 12px 24px;
    min-height: 372px;
    align-items: start;
  }
  .end {
    align-items: end;

    > :global(div) {
      width: 110px;
    }
  }
</style>
