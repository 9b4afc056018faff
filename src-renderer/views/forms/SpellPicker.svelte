<script lang="ts">
  import type { Subject } from '@shared/campaign/state';
  import { levelOnList } from '@shared/rules/cast/levels';
  import { formatDuration } from '@shared/spells/duration';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import TextField from '../../ui/TextField.svelte';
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
  const onchoose = (spell: Spell) => search.pick(spell);
  const id = $props.id();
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
  const place = $derived(shown.findIndex(({ name }) => name === chosen?.name));

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && shown[Math.max(0, place + step)];
    if (next) {
      onchoose(next);
      document.getElementById(`${id}-${shown.indexOf(next)}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' && onadd && (chosen || text.trim())) {
      if (chosen) onadd(chosen);
    } else return;
    event.preventDefault();
  }
</script>

<div>
  <TextField
    label="Spell"
    bind:value={() => text, (typed) => search.type(typed)}
    placeholder={onadd ? 'Search, then click or press Enter to add' : 'Search, or name a spell of your own'}
    role="combobox"
    aria-expanded={shown.length > 0}
    aria-controls={id}
    aria-activedescendant={place < 0 ? undefined : `${id}-${place}`}
    data-first={first ? '' : undefined}
    {onkeydown}
  />
  <ul {id} role="listbox" aria-label="Spells" tabindex="-1" hidden={shown.length === 0}>
    {#each shown as spell, index (spell.name)}
      {const level = $derived(levelOf(spell))}
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === place}
        onpointerdown={(event) => (event.preventDefault(), (onadd ?? onchoose)(spell))}
      >
        <span class="clip">{capitalised(spell.name)}</span>
        <span class="muted push clip">{formatDuration(spell.duration)}</span>
        {#if subject}<span class="muted level">
            {level === undefined ? 'off list' : `level ${level}`}
          </span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    max-height: 122px;
    margin-top: 5px;
    overflow: auto;
  }
  li {
    display: flex;
    gap: 10px;
    padding: 3px 9px;
    border-radius: 6px;
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: var(--raised);
    }
    &[aria-selected='true'] > :first-child {
      color: var(--accent);
    }
  }
  .level {
    flex: none;
    width: 48px;
    text-align: end;
  }
</style>
