<!-- The active half-entered action. Every button stands for a word that can be typed instead. -->
<script lang="ts">
  import { termsOf } from '@shared/rules/question';
  import { capitalised } from '@shared/words/english';
  import { asSentence, hasDie } from '@shared/words/phrase';
  import { MOVE_ON, type Pending } from '../../projections/desk';
  import Words from '../../ui/Words.svelte';
  import { useScreen } from '../screen.svelte';
  import Summary from './Summary.svelte';

  let { pending, say }: { pending: Pending; say: (word: string) => void } = $props();
  const { preview } = $derived(pending);
  const screen = useScreen();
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
    {const last = $derived(line.details.findLast(hasDie))}
    <span class="clip context"><Words phrase={asSentence(last ?? line.headline)} /></span>
    <span class="question" role="status">
      <b>{question.label}</b>
      {termsOf(question)}
      {#if played.questions.length > 1}<span class="muted">
          ({settled + 1} of {played.questions.length})
        </span>{/if}
    </span>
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
        {#each played.question.check?.verdicts ?? [] as verdict (verdict)}{@render word(
            capitalised(verdict),
          )}{/each}
      {/if}
      {#each 'options' in played.question ? (played.question.options ?? []) : [] as option (option)}{@render word(
          capitalised(option),
          option,
        )}{/each}
      {@render word('Skip')}
      {#if several}{@render word('Move on', MOVE_ON)}{/if}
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
    max-width: 32%;
    color: var(--muted);
  }
  .question b {
    margin-right: 4px;
    color: var(--used);
  }
  .row {
    gap: 5px;
  }
</style>
