<script lang="ts">
  import type { Match } from '@shared/commands/match';
  import { formatDuration } from '@shared/spells/duration';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    text: string;
    matches: readonly Match<Spell>[];
    chosen: Spell | undefined;
    levelOf: (spell: Spell) => number | undefined;
    onchoose: (spell: Spell) => void;
    first: boolean;
  }
  let { text = $bindable(), matches, chosen, levelOf, onchoose, first }: Props = $props();
  const id = $props.id();
  const shown = $derived(matches.slice(0, 80).map(({ value }) => value));
  const place = $derived(shown.findIndex(({ name }) => name === chosen?.name));

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = step && shown[Math.max(0, place + step)];
    if (!next) return;
    event.preventDefault();
    onchoose(next);
    document.getElementById(`${id}-${shown.indexOf(next)}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div>
  <TextField
    label="Spell"
    bind:value={text}
    placeholder="Search, or name a spell of your own"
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
        onpointerdown={(event) => (event.preventDefault(), onchoose(spell))}
      >
        <span class="clip">{capitalised(spell.name)}</span>
        <span class="muted push clip">{formatDuration(spell.duration)}</span>
        <span class="muted level">{level === undefined ? 'off list' : `level ${level}`}</span>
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
