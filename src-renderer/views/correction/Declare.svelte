<!-- A past entry's declaration, new or changed: through an action's form, or as a command line. -->
<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { declaredBy, redeclared } from '@shared/correction/change';
  import type { Draft, Intent } from '@shared/log/entry';
  import { castSpell } from '@shared/rules/cast/action';
  import { overrulingAll } from '@shared/rules/draft';
  import { recover } from '@shared/rules/magic-points/recovery';
  import { adjust } from '@shared/rules/table/adjustments';
  import { addNote, startSession } from '@shared/rules/table/campaign';
  import { addCaster } from '@shared/rules/table/casters';
  import { rest, wait } from '@shared/rules/table/clock';
  import { giveCondition } from '@shared/rules/table/conditions';
  import { endSpell } from '@shared/rules/table/effects';
  import { world } from '../../projections/world';
  import TextField from '../../ui/TextField.svelte';
  import ActionForm from '../forms/ActionForm.svelte';

  interface Props {
    campaign: Campaign;
    draft: Draft;
    /** The entry is new, so its kind is still to choose. */
    blank: boolean;
    ondeclare: (draft: Draft) => void;
    oncancel: () => void;
  }
  let { campaign, draft, blank, ondeclare, oncancel }: Props = $props();
  let initial = $derived<Intent>(blank ? { type: castSpell.type } : draft.intent);
  let line = $state('');
  let problem = $state('');

  const KINDS = [
    [castSpell, 'Cast'],
    [endSpell, 'End a spell'],
    [recover, 'Recover'],
    [rest, 'Rest'],
    [wait, 'Wait'],
    [adjust, 'Adjust'],
    [addCaster, 'Add a caster'],
    [giveCondition, 'Condition'],
    [addNote, 'Note'],
    [startSession, 'New session'],
  ] as const;

  function onsubmit(intent: Intent, anyway: boolean) {
    const next = redeclared(draft, intent);
    ondeclare(anyway ? overrulingAll(campaign, next) : next);
  }

  function typed(event: SubmitEvent) {
    event.preventDefault();
    const next = declaredBy(campaign, draft, line, world.dice);
    if (typeof next === 'string') problem = next;
    else ondeclare(next);
  }
</script>

<form onsubmit={typed} {@attach (form) => form.querySelector('input')?.focus()}>
  <TextField label="Type it as a command" bind:value={line} placeholder="Ilse casts shield" />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</form>
{#if blank}
  <div class="row">
    {#each KINDS as [{ type }, label] (type)}
      <button class="small" aria-pressed={initial.type === type} onclick={() => (initial = { type })}>
        {label}
      </button>
    {/each}
  </div>
{/if}
{#key initial}
  <ActionForm frame={{ campaign, verb: 'Preview', onsubmit, oncancel }} {initial} />
{/key}
