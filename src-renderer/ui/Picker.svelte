<!-- A search field over a list, in which the pointer or the arrow keys choose. -->
<script lang="ts" generics="Option extends { name: string }">
  import { capitalised } from '@shared/words/english';
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import TextField from './TextField.svelte';

  interface Props extends Pick<HTMLInputAttributes, 'placeholder' | 'onkeydown'> {
    label: string;
    listLabel: string;
    text: string;
    options: readonly Option[];
    chosen?: Option;
    /** It takes the focus when its dialog opens. */
    first?: boolean;
    /** In pixels. */
    height: number;
    onchoose: (option: Option) => void;
    /** What a click does instead of choosing. */
    onclick?: (option: Option) => void;
    /** What follows an option's name. */
    children: Snippet<[Option]>;
  }
  let {
    label,
    listLabel,
    text = $bindable(),
    options,
    chosen,
    first,
    height,
    placeholder,
    onkeydown,
    onchoose,
    onclick = onchoose,
    children,
  }: Props = $props();
  const id = $props.id();
  const place = $derived(options.findIndex(({ name }) => name === chosen?.name));

  const move: typeof onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return onkeydown?.(event);
    event.preventDefault();
    const to = Math.max(0, Math.min(options.length - 1, place + step));
    if (options[to] && to !== place) onchoose(options[to]);
    document.getElementById(`${id}-${to}`)?.scrollIntoView({ block: 'nearest' });
  };
</script>

<div>
  <TextField
    {label}
    bind:value={text}
    {placeholder}
    role="combobox"
    aria-expanded={options.length > 0}
    aria-controls={id}
    aria-activedescendant={place < 0 ? undefined : `${id}-${place}`}
    data-first={first ? '' : undefined}
    onkeydown={move}
  />
  <ul
    {id}
    role="listbox"
    aria-label={listLabel}
    tabindex="-1"
    hidden={options.length === 0}
    style:max-height="{height}px"
  >
    {#each options as option, index (option.name)}
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === place}
        onpointerdown={(event) => (event.preventDefault(), onclick(option))}
      >
        <span class="clip">{capitalised(option.name)}</span>
        {@render children(option)}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    margin-top: 5px;
    overflow: auto;
  }
  li {
    display: flex;
    gap: 10px;
    padding: 3px 9px;
    border-radius: 6px;
    font-variant-numeric: tabular-nums;
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: var(--raised);
    }
    &[aria-selected='true'] > :first-child {
      color: var(--accent);
    }
  }
</style>
