<!-- One question of a past entry. What is typed takes effect at once, so that the preview follows it. -->
<script lang="ts">
  import type { Draft } from '@shared/log/entry';
  import { answering, typedFor } from '@shared/rules/draft';
  import { termsOf, type Met } from '@shared/rules/question';
  import { world } from '../../projections/world';

  interface Props {
    draft: Draft;
    met: Met;
    first?: boolean;
    /** Takes the focus when it appears, unless the GM is typing. */
    eager?: boolean;
    onchange: (draft: Draft) => void;
  }
  let { draft, met, first = false, eager = false, onchange }: Props = $props();
  const id = $props.id();
  /** Only while the GM is typing, or while what she typed is no answer. */
  let typing = $state<string>();
  let problem = $state<string>();
  const { question } = $derived(met);

  function answer(text: string) {
    const next = answering(draft, question, text, world.dice);
    problem = typeof next === 'string' ? next : undefined;
    if (typeof next !== 'string') onchange(next);
  }

  function type(text: string) {
    typing = text;
    // Nothing, "roll" or a bonus alone would have the app roll, and that is never done unasked.
    if (/^\s*(roll\s*|[+−-].*)?$/i.test(text)) problem = 'Type the roll, or press Roll.';
    else answer(text);
  }

  function press(word: string) {
    typing = undefined;
    answer(word);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (problem) return;
    const dialog = event.currentTarget.closest('dialog');
    (
      dialog?.querySelector<HTMLElement>('[data-open]') ?? dialog?.querySelector<HTMLElement>('[data-apply]')
    )?.focus();
  }
</script>

<div class="roll">
  <input
    {id}
    bind:value={() => typing ?? typedFor(draft, met), type}
    autocomplete="off"
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-terms"
    data-first={first ? '' : undefined}
    data-open={met.open ? '' : undefined}
    onblur={() => problem || (typing = undefined)}
    {onkeydown}
    {@attach (input) => input.setCustomValidity(problem ?? '')}
    {@attach (input) =>
      void (eager && !(document.activeElement instanceof HTMLInputElement) && input.focus())}
  />
  <span>
    <label for={id}>{question.label}</label>
    <span class={{ muted: !problem, problem }} id="{id}-terms">{problem ?? termsOf(question)}</span>
    {#if met.open && !problem}<span class="tag bad">
        needs {'dice' in question ? 'a roll' : 'an answer'}
      </span>{/if}
  </span>
  <span class="row push">
    {#if 'dice' in question}<button type="button" class="small" onclick={() => press('roll')}>
        Roll
      </button>{/if}
    <button type="button" class="small" onclick={() => press('skip')}>Skip</button>
  </span>
</div>

<style>
  .roll {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  input[id] {
    flex: none;
    width: 72px;
    padding: 3px 6px;
    font-weight: 650;
    text-align: center;
  }
  label {
    margin-right: 4px;
  }
  .row {
    flex-wrap: nowrap;
    gap: 5px;
  }
</style>
