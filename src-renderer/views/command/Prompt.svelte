<!-- The active half-entered action. Every button stands for a word that can be typed instead. -->
<script lang="ts">
  import { surgesIn } from '@shared/rules/draft';
  import { parriersOf } from '@shared/rules/magic-rating/casting';
  import type { Preview } from '@shared/rules/preview';
  import { termsOf, verdictsOf } from '@shared/rules/question';
  import { capitalised } from '@shared/words/english';
  import { asSentence, hasDie } from '@shared/words/phrase';
  import { MOVE_ON, type Pending } from '../../projections/desk';
  import Words from '../../ui/Words.svelte';
  import { useScreen } from '../screen.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    pending: Pending;
    /** As it would be with the roll that is being typed. */
    foreseen?: Preview;
    say: (word: string) => void;
  }
  let { pending, foreseen, say }: Props = $props();
  const { preview } = $derived(pending);
  const screen = useScreen();
  const head = screen.ledger.head$;
  /** The notices of what has happened, without those of what will. */
  const befallen = ({ played }: Preview) => played.notices.filter((each) => !each.startsWith('will '));
  const change = () =>
    (screen.overlay = {
      kind: 'form',
      title: 'Change or counter the cast',
      initial: pending.draft.intent,
      pending: true,
    });
</script>

{#snippet word(text: string, typed = text.toLowerCase(), lead = false)}
  <button class={['small', { lead }]} onclick={() => say(typed)}>{text}</button>
{/snippet}

{#if typeof preview === 'string'}
  <span><b>{capitalised(pending.label)}</b> <span class="problem">{preview}</span></span>
  <span class="push">{@render word('Drop')}</span>
{:else}
  {const { played, line } = $derived(preview)}
  {#if played.status === 'needs'}
    {const { question } = $derived(played)}
    {const settled = $derived(played.questions.filter((met) => !met.open).length)}
    {const last = $derived(befallen(preview).length > 0 ? undefined : line.details.findLast(hasDie))}
    <span class="clip context"><Words phrase={asSentence(line.headline)} /></span>
    {#if last}<span class="clip context last"><Words phrase={asSentence(last)} /></span>{/if}
    <span class="question" role="status">
      <b>{question.label}</b>
      {termsOf(question)}
      {#if played.questions.length > 1}<span class="muted">
          ({settled + 1} of {played.questions.length})
        </span>{/if}
    </span>
    {#each befallen(foreseen ?? preview) as notice, index (index)}<span class="tag note notice">
        {notice}
      </span>{/each}
    {#if foreseen && 'onTable' in question}
      {#each foreseen.shifts as { who, before, after }, index (index)}<span class="muted">
          {who}
          {before} → {after}
        </span>{:else}<span class="muted">No pool changes</span>{/each}
    {/if}
  {:else}
    <Summary {preview} />
  {/if}
  <span class="row push">
    {#if played.status === 'warns'}
      {@render word('Do it anyway', 'anyway', true)}
    {:else if played.status === 'done'}
      {@render word('Save', '', true)}
    {:else}
      {const several = $derived(played.questions.filter((met) => met.open).length > 1)}
      {#if 'dice' in played.question}
        {@render word('Roll', 'roll', true)}
        {#if several}{@render word('Roll all')}{/if}
        {#each verdictsOf(played.question) as verdict (verdict)}{@render word(capitalised(verdict))}{/each}
      {/if}
      {#each 'options' in played.question ? (played.question.options ?? []) : [] as option (option)}{@render word(
          capitalised(option),
          option,
        )}{/each}
      {@render word(capitalised(('dice' in played.question && played.question.skipping) || 'skip'))}
      {#if several}{@render word('Move on', MOVE_ON)}{/if}
    {/if}
    {#each parriersOf($head.state, pending.draft) as name (name)}{@render word(
        `${name} parries`,
        `"${name}" parries`,
      )}{/each}
    {#if surgesIn(played).length > 0}
      {#if played.status === 'done'}{@render word('Waive')}{/if}
      {#if !pending.draft.intent['hiddenSurge']}{@render word('Hide surge', 'hide')}{/if}
    {/if}
    {#if line.topic === 'cast'}<button class="small" title="Change the cast, or counter it" onclick={change}>
        Change…
      </button>{/if}
    {@render word('Park')}
    {@render word('Drop')}
  </span>
{/if}

<style>
  .context {
    max-width: 28%;
    color: var(--muted);
  }
  .last {
    max-width: 20%;
  }
  .question b {
    margin-right: 4px;
    color: var(--used);
  }
  .notice {
    font-size: 12px;
    white-space: normal;
  }
  .row {
    gap: 5px;
  }
</style>
