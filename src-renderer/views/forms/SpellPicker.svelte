<script lang="ts">
  import type { Subject } from '@shared/campaign/state';
  import { levelOnList } from '@shared/rules/cast/levels';
  import { formatDuration } from '@shared/spells/duration';
  import type { Spell } from '@shared/spells/spell';
  import Picker from '../../ui/Picker.svelte';
  import type { SpellSearch } from './spell-search.svelte';

  interface Props {
    search: SpellSearch;
    /** Whose levels to show. */
    subject?: Subject;
    /** For a picker that adds to a list: a click or Enter calls this. */
    onadd?: (spell: Spell) => void;
    first?: boolean;
  }
  let { search, subject, onadd, first = false }: Props = $props();
  const { text, matches, chosen } = $derived(search);

  const levelOf = (spell: Spell) => subject && levelOnList(subject, spell);
  const shown = $derived.by(() => {
    // With nothing typed, her list is offered from the lowest level up.
    const ordered = text.trim()
      ? matches
      : matches
          .map((match) => ({ ...match, level: levelOf(match.value) ?? 99 }))
          .sort((a, b) => a.score - b.score || a.level - b.level);
    return ordered.slice(0, text.trim() ? 60 : 150).map(({ value }) => value);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !onadd || !(chosen || text.trim())) return;
    event.preventDefault();
    if (chosen) onadd(chosen);
  }
</script>

<Picker
  label="Spell"
  listLabel="Spells"
  bind:text={() => text, (typed) => search.type(typed)}
  placeholder={onadd ? 'Search, then click or press Enter to add' : 'Search, or name a spell of your own'}
  options={shown}
  {chosen}
  {first}
  height={122}
  onchoose={(spell) => search.pick(spell)}
  onclick={onadd}
  {onkeydown}
>
  {#snippet children(spell)}
    {const level = $derived(levelOf(spell))}
    <span class="muted push clip">{formatDuration(spell.duration)}</span>
    {#if subject}<span class="muted level">{level === undefined ? 'off list' : `level ${level}`}</span>{/if}
  {/snippet}
</Picker>

<style>
  .level {
    flex: none;
    width: 48px;
    text-align: end;
  }
</style>
