<script lang="ts">
  import { hintsFor } from '@shared/commands/hints';
  import { answering, draftOf, giving } from '@shared/rules/draft';
  import { asTyped, previewOf } from '@shared/rules/preview';
  import { beginsAnother } from '@shared/rules/table/campaign';
  import { textOf } from '@shared/words/phrase';
  import { tick, untrack } from 'svelte';
  import { MOVE_ON } from '../../projections/desk';
  import { isFocusLost } from '../../ui/unblocking';
  import { useScreen } from '../screen.svelte';
  import { textFieldOf } from '../shortcuts';
  import Prompt from './Prompt.svelte';
  import Summary from './Summary.svelte';

  const screen = useScreen();
  const { desk } = screen;
  const { pending$: pending, problem$: problem } = desk;
  const head = screen.ledger.head$;

  const LEAVES_BY_MS = 50;

  let input = $state<HTMLInputElement>();
  let text = $state('');
  let focused = $state(false);
  /** The completion that the arrow keys have chosen. */
  let chosen = $state<number>();
  const { entered } = desk;
  /** How far back in `entered` the line came from. */
  let recalled = $state(0);

  const { active, parked } = $derived($pending);
  const activeId = $derived(active?.draft.id);
  const reading = $derived(desk.read($head.state, text));
  const preview = $derived.by(() => {
    const { order } = reading;
    if (order?.kind !== 'action' || beginsAnother($head.state, order.intent)) return undefined;
    const draft = draftOf('epreview', order.intent);
    return previewOf(
      $head.state,
      asTyped(draft, (dice) => giving($head.state, draft, order.given ?? {}, dice)),
    );
  });
  const options = $derived.by(() => {
    const { start = 0, options: all = [] } = reading.completion ?? {};
    const complete = all[0]?.toLowerCase() === text.slice(start).trim().toLowerCase();
    return focused && !recalled && !complete && (!active || reading.order) ? all : [];
  });
  const asking = $derived(active && typeof active.preview !== 'string' ? active.preview.played : undefined);
  /** What the roll that is being typed would come to. */
  const foreseen = $derived.by(() => {
    if (!active || asking?.status !== 'needs' || !('dice' in asking.question) || !/^=?\d/.test(text))
      return undefined;
    const draft = asTyped(active.draft, (dice) => answering(active.draft, asking.question, text, dice));
    const next = draft === active.draft ? undefined : previewOf($head.state, draft);
    return typeof next === 'object' ? next : undefined;
  });
  const placeholder = $derived.by(() => {
    if (asking?.status === 'warns') return 'Type “anyway” to overrule, or “drop”';
    if (asking?.status !== 'needs')
      return active
        ? asking
          ? 'Press Enter to save it'
          : ''
        : 'Type a command, such as “Ilse casts fireball on orc”';
    if (!('dice' in asking.question))
      return asking.question.options
        ? `Choose one${asking.question.free ? ', type your own' : ''}, or press Enter for “${asking.question.options[0]}”`
        : 'Type the answer, or press Enter to skip';
    const example = asking.question.check
      ? `14, or 14+3${asking.question.check.against === 'touch AC' ? ' vs 12 with bonus and AC' : ' with the bonus'}`
      : asking.question.dropsLowest
        ? 'the four dice, or the best three together'
        : 'the total, or each die';
    return `Type the roll (${example}), or press Enter and the app rolls`;
  });

  $effect(() => {
    if ((activeId || screen.page === 'table') && !untrack(() => screen.overlay)) input?.focus();
  });

  // An action can remove or disable the very button that asked for it.
  $effect(() => {
    if ($head && !screen.overlay) void tick().then(() => isFocusLost() && input?.focus());
  });

  function show(line: string, back = 0) {
    text = line;
    recalled = back;
    chosen = undefined;
  }

  function set(line: string, back = 0) {
    show(line, back);
    problem.next(undefined);
  }

  function complete(option: string) {
    set(`${text.slice(0, reading.completion?.start)}${option} `);
    input?.focus();
  }

  async function say(line: string) {
    input?.focus();
    return desk.submit(line);
  }

  /**
   * An entered line leaves the bar in the frame that shows its result, since a frame of its own would hold that one
   * up. It goes sooner if the GM types on, or the disk is slow.
   */
  let leaving: ReturnType<typeof setTimeout> | undefined;

  function sweep() {
    if (leaving === undefined) return;
    clearTimeout(leaving);
    leaving = undefined;
    show('');
  }

  $effect.pre(() => void ($head && $pending && sweep()));

  async function submit() {
    const line = text;
    if (reading.order) desk.remember(line);
    leaving = setTimeout(sweep, LEAVES_BY_MS);
    const before = activeId;
    const isTaken = await say(line);
    sweep();
    if (isTaken || text || activeId !== before) return;
    // A roll that was turned down is typed afresh; a command is worth mending.
    if (!active || /^\s*\p{L}/u.test(line)) text = line;
  }

  function move(step: number) {
    if (options.length > 0)
      return void (chosen = ((chosen ?? (step > 0 ? -1 : 0)) + step + options.length) % options.length);
    const back = Math.max(0, Math.min(entered.length, recalled - step));
    if (back !== recalled) set(back === 0 ? '' : (entered.at(-back) ?? ''), back);
  }

  function onkeydown(event: KeyboardEvent) {
    sweep();
    if (event.isComposing) return;
    const option = options[chosen ?? 0];
    if (
      option &&
      ((event.key === 'Tab' && !event.shiftKey && !text.endsWith(' ')) ||
        (chosen !== undefined && ['Tab', 'Enter'].includes(event.key)))
    )
      complete(option);
    else if (event.key === 'Enter') void (event.repeat || submit());
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') move(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Escape' && text) set('');
    else if (event.key === 'Escape') desk.resume(undefined);
    else if (event.key === MOVE_ON && !text && (active || screen.ledger.isBusy)) void say(MOVE_ON);
    else if (event.key === '?' && !text) screen.show('help');
    else return;
    event.preventDefault();
  }

  function typeAnywhere(event: KeyboardEvent) {
    const plain = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const taken = screen.overlay || textFieldOf(event.target) || event.target instanceof HTMLSelectElement;
    if (!plain || taken) return;
    if (event.key === '?') screen.show('help');
    else input?.focus();
  }
</script>

<svelte:window onkeydown={typeAnywhere} />

<footer class={{ asking: active }} data-command-bar>
  {#if options.length > 0}
    <ul id="completions" role="listbox" aria-label="Completions">
      {#each options as option, index (option)}
        <li
          class={{ next: index === (chosen ?? 0) }}
          id="completion-{index}"
          role="option"
          aria-selected={index === chosen}
          onpointerdown={(event) => (event.preventDefault(), complete(option))}
        >
          {option}
        </li>
      {/each}
    </ul>
  {/if}

  <div class="strip" role="group" aria-label="Preview">
    {#if typeof preview === 'object'}
      <Summary {preview} slips={reading.slips} />
      {#each hintsFor(preview.played.entry.intent) as hint, index (index)}<span class="muted">
          {hint}
        </span>{/each}
    {:else if active}
      <Prompt pending={active} {foreseen} {say} />
    {:else if !$problem}
      <span class="muted">{preview ?? reading.error ?? ''}</span>
    {/if}
    {#if $problem}<span class="problem" role="alert">{$problem}</span>{/if}
    {#each parked as { draft, label, preview: held } (draft.id)}
      <button class="small" onclick={() => desk.resume(draft.id)}>
        Resume {typeof held === 'string' ? label : `“${textOf(held.line.headline).slice(0, 50)}”`}
      </button>
    {/each}
  </div>

  <div class="entry">
    <input
      bind:this={input}
      bind:value={() => text, set}
      role="combobox"
      aria-label="Command"
      aria-autocomplete="list"
      aria-expanded={options.length > 0}
      aria-controls="completions"
      aria-activedescendant={chosen === undefined ? undefined : `completion-${chosen}`}
      autocomplete="off"
      spellcheck="false"
      {placeholder}
      {onkeydown}
      onbeforeinput={sweep}
      onfocus={() => (focused = true)}
      onblur={() => queueMicrotask(() => (focused = document.activeElement === input))}
    />
    <span class="keys muted">
      {active ? '“.” moves on · Esc parks' : 'Enter acts · Tab completes'} ·
      <button class="plain" onclick={() => screen.show('help')}>? for help</button>
    </span>
  </div>
</footer>

<style>
  footer {
    position: relative;
    z-index: 2;
    padding: 6px 16px 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 20px;
    align-items: center;
    min-height: 26px;
    margin-bottom: 5px;
  }
  .entry {
    position: relative;
  }
  input[role='combobox'] {
    width: 100%;
    padding: 9px 270px 9px 12px;
    border-radius: 8px;
    font-size: 15px;
  }
  .asking input[role='combobox'] {
    border-color: var(--used);
    outline-color: var(--used);
  }
  .keys {
    position: absolute;
    top: 50%;
    right: 12px;
    font-size: 12px;
    translate: 0 -50%;
  }
  ul {
    position: absolute;
    bottom: calc(100% + 6px);
    left: 16px;
    min-width: 240px;
    padding: 5px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: 0 10px 30px var(--shadow);
  }
  li {
    padding: 4px 9px;
    border-radius: 6px;
    cursor: pointer;

    &:hover,
    &.next {
      background: var(--line);
    }
    &[aria-selected='true'] {
      color: var(--accent);
    }
  }
</style>
