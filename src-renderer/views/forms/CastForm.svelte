<script lang="ts">
  import { CLASSES } from '@shared/campaign/classes';
  import { activeCreatures, subjectOf } from '@shared/campaign/state';
  import { spellChoices, targetsNamed, writeTargets } from '@shared/commands/cast';
  import { bestOf, exactly, matching } from '@shared/commands/match';
  import { refTo } from '@shared/rules/action-kind';
  import { castSpell } from '@shared/rules/cast/action';
  import { CAUSES, DISTRACTIONS } from '@shared/rules/cast/distractions';
  import { METAMAGIC, METAMAGIC_IDS } from '@shared/rules/cast/metamagic';
  import { levelOnList } from '@shared/rules/cast/numbers';
  import { improvise } from '@shared/rules/cast/spellbook';
  import { isDraining } from '@shared/rules/magic-points/casting';
  import { RULEBOOK } from '@shared/rules/systems';
  import { formatDuration, parseDuration } from '@shared/spells/duration';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import SpellPicker from './SpellPicker.svelte';
  import Who from './Who.svelte';

  let props: FormProps<typeof castSpell> = $props();
  const { frame, initial } = opening(() => props);
  const campaign = $derived(props.frame.campaign);
  const start = frame.campaign.creatures[initial.caster?.id ?? ''] ?? activeCreatures(frame.campaign)[0];
  const { heighten, overcast, augment, level, cost, casterLevelChange, saveDcChange } = initial;

  let who = $state({ caster: start?.id, book: initial.book ?? start?.books[0]?.id });
  let search = $state(initial.spell?.name ?? '');
  let picked = $state.raw(initial.spell);
  let own = $state(false);
  let targets = $state(writeTargets(frame.campaign, RULEBOOK, initial.targets ?? []));
  let metamagic = $state(initial.metamagic ?? []);
  let cause = $state(initial.distraction?.cause);
  let amount = $state(initial.distraction?.amount);
  let draining = $state(initial.draining);
  let duration = $state(initial.duration ? formatDuration(initial.duration) : '');
  let numbers = $state({ heighten, overcast, augment, level, cost, casterLevelChange, saveDcChange });
  const optioned = [
    ...Object.values(opening(() => numbers)),
    initial.metamagic,
    initial.duration,
    initial.distraction,
    initial.draining,
  ].some((option) => option !== undefined);

  const subject = $derived(subjectOf(campaign, { caster: who.caster ?? '', book: who.book ?? '' }));
  const levelOf = (spell: Spell) => subject && levelOnList(spell, subject.book);
  const choices = $derived(subject ? spellChoices(campaign, subject.caster) : []);
  const matches = $derived.by(() => {
    const found = matching(search, choices);
    // With nothing typed, her list is offered from the lowest level up.
    return search.trim()
      ? found
      : found.sort((a, b) => a.score - b.score || (levelOf(a.value) ?? 99) - (levelOf(b.value) ?? 99));
  });
  const best = $derived(search.trim() ? bestOf(matches) : []);
  const improvised = $derived(
    search.trim() !== '' && !picked && (matches.length === 0 || (own && !exactly(search, choices))),
  );
  const chosen = $derived(
    improvised ? undefined : (picked ?? (best.length === 1 ? best[0]?.value : undefined)),
  );

  const intent = $derived.by(() => {
    if (!subject) return 'Add a caster first.';
    const lasts = duration.trim() ? parseDuration(duration) : undefined;
    if (duration.trim() && !lasts) return 'Give a duration such as “10 min”, “1 round/level” or “instant”.';
    if (improvised && numbers.level === undefined) return 'Give the level of this spell.';
    const spell = improvised ? improvise(search.trim(), numbers.level ?? 0, lasts) : chosen;
    if (!spell) return 'Choose a spell.';
    const named = targetsNamed(campaign, RULEBOOK, targets);
    if (typeof named === 'string') return named;
    return castSpell.intent({
      ...{
        caster: refTo(subject.caster),
        book: subject.book.id,
        spell,
        targets: named,
        draining,
        ...numbers,
      },
      ...(improvised ? { improvised, level: undefined } : { duration: lasts }),
      ...(spell === initial.spell && { improvised: initial.improvised }),
      metamagic: metamagic.length > 0 ? metamagic : undefined,
      distraction: cause && { cause, amount: DISTRACTIONS[cause].asks ? amount : undefined },
    });
  });

  function toggleTarget(name: string) {
    const names = targets
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean);
    targets = (names.includes(name) ? names.filter((each) => each !== name) : [...names, name]).join(', ');
  }
</script>

{#snippet levelAndDuration()}
  <NumberField label="Spell level" bind:value={numbers.level} min={0} />
  <TextField label="Duration" bind:value={duration} placeholder={improvised ? '10 min/level' : ''} />
{/snippet}

<Form frame={props.frame} verb="Cast" {intent}>
  <div class="fields"><Who {campaign} bind:caster={who.caster} bind:book={who.book} withBook /></div>
  <SpellPicker
    bind:text={() => search, (text) => ((search = text), (picked = undefined))}
    matches={improvised ? [] : matches}
    {chosen}
    {levelOf}
    first={!initial.spell}
    onchoose={(spell) => (picked = spell)}
  />
  {#if search.trim() && matches.length > 0 && !picked && !exactly(search, choices)}
    <Check label="“{search.trim()}” is a spell of my own" bind:checked={own} />
  {/if}
  {#if improvised}<div class="fields">{@render levelAndDuration()}</div>{/if}

  <TextField
    label="Targets"
    bind:value={targets}
    placeholder="orc x3, goblin"
    data-first={initial.spell ? '' : undefined}
  />
  <div class="row names">
    {#each activeCreatures(campaign) as { id, name } (id)}
      <button
        type="button"
        class="small clip"
        tabindex="-1"
        aria-pressed={targets.split(/\s*,\s*/).includes(name)}
        onclick={() => toggleTarget(name)}
      >
        {name}
      </button>
    {/each}
  </div>

  <details open={optioned}>
    <summary>Metamagic, concentration and other options</summary>
    <div class="stack options">
      <div>
        {#each METAMAGIC_IDS as feat (feat)}
          <Check
            label="{capitalised(feat)} +{METAMAGIC[feat].levels}"
            bind:checked={
              () => metamagic.includes(feat),
              (on) => (metamagic = on ? [...metamagic, feat] : metamagic.filter((each) => each !== feat))
            }
          />
        {/each}
        <Check
          label="Draining"
          bind:checked={
            () => (chosen ? isDraining(campaign, { spell: chosen, draining }) : (draining ?? false)),
            (on) => (draining = on)
          }
        />
      </div>
      <div class="fields">
        <Select
          label="Concentration"
          bind:value={cause}
          options={[
            [undefined, 'No check'],
            ...CAUSES.map((each) => [each, DISTRACTIONS[each].label] as const),
          ]}
        />
        {#if cause && DISTRACTIONS[cause].asks}<NumberField
            label={DISTRACTIONS[cause].asks ?? ''}
            bind:value={amount}
          />{/if}
        <NumberField label="Heighten to level" bind:value={numbers.heighten} min={1} />
        <NumberField label="Overcast by" bind:value={numbers.overcast} min={0} />
        {#if subject && CLASSES[subject.book.class].magic === 'psionic'}
          <NumberField label="Augment (power points)" bind:value={numbers.augment} min={0} />
        {/if}
      </div>
      <p class="eyebrow">By hand, for this cast</p>
      <div class="fields by-hand">
        {#if !improvised}{@render levelAndDuration()}{/if}
        <NumberField label="Cost" bind:value={numbers.cost} min={0} />
        <NumberField label="CL change" bind:value={numbers.casterLevelChange} />
        <NumberField label="DC change" bind:value={numbers.saveDcChange} />
      </div>
    </div>
  </details>
</Form>

<style>
  .names {
    gap: 5px;
    max-height: 56px;
    margin-top: -6px;
    overflow: auto;
  }
  .options {
    margin-top: 8px;
  }
  .by-hand {
    grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
    margin-top: -6px;
  }
</style>
