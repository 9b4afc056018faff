<script lang="ts">
  import type { CorrectionOrder } from '@shared/commands/command';
  import { formatTime } from '@shared/campaign/time';
  import { blankDraft, changeOrdered, draftFrom } from '@shared/correction/change';
  import type { Decision } from '@shared/correction/follow';
  import type { Change } from '@shared/correction/plan';
  import { LIMITS } from '@shared/limits';
  import type { Draft } from '@shared/log/entry';
  import { overruling, withoutRuling } from '@shared/rules/draft';
  import { resolve } from '@shared/rules/resolve';
  import { plural } from '@shared/words/english';
  import { textOf } from '@shared/words/phrase';
  import { applyPlan, plan$, type Opened } from '../../projections/corrector';
  import { messageOf } from '@shared/words/errors';
  import { world } from '../../projections/world';
  import Dialog from '../../ui/Dialog.svelte';
  import { latest } from '../../ui/latest.svelte';
  import { opening } from '../forms/frame';
  import LogLine from '../log/LogLine.svelte';
  import { useScreen } from '../screen.svelte';
  import Background from './Background.svelte';
  import Consequences from './Consequences.svelte';
  import Declare from './Declare.svelte';
  import RollField from './RollField.svelte';

  let props: { opened: Opened; die?: string; order?: CorrectionOrder } = $props();
  const { opened, die, order } = opening(() => props);
  const { position, state: campaign, entry, line, versions } = opened;
  const screen = useScreen();
  const head = screen.ledger.head$;

  const asItIs: Change = entry.voided
    ? { kind: 'void', position }
    : { kind: 'amend', position, draft: draftFrom(entry) };
  const ordered = order && changeOrdered(opened, order, world.newId(), world.dice);
  let change = $state.raw(typeof ordered === 'object' ? ordered : asItIs);
  let problem = $state(typeof ordered === 'string' ? ordered : undefined);
  let declaring = $state.raw<{ kind: 'amend' | 'insert'; draft: Draft; blank: boolean }>();
  let decisions = $state.raw<Record<string, Decision>>({});
  let reason = $state(order?.reason ?? '');
  let applying = $state(false);

  const draft = $derived(change.kind === 'void' ? undefined : change.draft);
  const resolution = $derived(draft && resolve(campaign, withoutRuling(draft, 'entry')));
  const played = $derived(resolution?.status === 'impossible' ? undefined : resolution);
  const planned = latest(() => ($head ? plan$(screen.ledger, change, decisions) : undefined));
  const plan = $derived(
    typeof planned.value === 'object' && planned.value.rows.length > 0 ? planned.value : undefined,
  );
  const kept = $derived(plan?.rows.filter(({ conflict }) => conflict?.choice === 'keep').length ?? 0);
  const ready = $derived(planned.fresh && plan?.ready === true && !applying);

  function propose(next: Change) {
    change = next;
    problem = undefined;
    declaring = undefined;
  }

  const amend = (next: Draft) =>
    propose({ kind: change.kind === 'insert' ? 'insert' : 'amend', position, draft: next });

  async function apply(event: SubmitEvent) {
    event.preventDefault();
    if (!plan || !ready) return;
    applying = true;
    await applyPlan(screen.ledger, plan, reason).then(
      screen.close,
      (error: unknown) => (problem = messageOf(error)),
    );
    applying = false;
  }

  const inserting = $derived((declaring ?? change).kind === 'insert');
  const title = $derived(
    inserting
      ? 'Insert a forgotten entry'
      : change.kind === 'void' && !entry.voided
        ? 'Void an entry'
        : die
          ? 'Correct a roll'
          : 'Correct an entry',
  );
</script>

<Dialog
  {title}
  subtitle="{inserting ? 'Before entry' : 'Entry'} {position + 1} · Session {line.session} · {formatTime(
    line.time,
  )} · {textOf(line.headline).slice(0, 120)}"
  wide={!declaring}
  onclose={screen.close}
>
  {#if declaring}
    {const { kind } = $derived(declaring)}
    <Declare
      {campaign}
      draft={declaring.draft}
      blank={declaring.blank}
      ondeclare={(next) => propose({ kind, position, draft: next })}
      oncancel={() => (declaring = undefined)}
    />
  {:else}
    <form onsubmit={apply} aria-busy={!planned.fresh}>
      <div class="row">
        {#if change.kind !== 'void'}
          {const { kind, draft: current } = $derived(change)}
          <button
            type="button"
            data-first={played?.questions.length || order ? undefined : ''}
            onclick={() => (declaring = { kind, draft: current, blank: false })}
          >
            Change what was declared…
          </button>
        {/if}
        {#if position > 0 && change.kind !== 'insert'}
          {#if change.kind === 'void'}
            <button type="button" onclick={() => amend(draftFrom(entry))}>
              {entry.voided ? 'Bring this entry back' : 'Do not void it'}
            </button>
          {:else}
            <button type="button" onclick={() => propose({ kind: 'void', position })}>Void this entry</button>
          {/if}
          <button
            type="button"
            onclick={() => (declaring = { kind: 'insert', draft: blankDraft(world.newId()), blank: true })}
          >
            Insert one before it…
          </button>
        {/if}
      </div>

      {#if draft && played}
        {#if played.questions.length > 0}
          <div class="rolls">
            {#each played.questions as met (met.question.key)}
              <RollField {draft} {met} first={met.question.key === die} onchange={amend} />
            {/each}
          </div>
        {/if}
        {#if played.status === 'warns' && plan}
          {const { open } = $derived(played)}
          <p class="row problem">
            {open.map((warning) => warning.reason).join(' ')}
            <button type="button" class="small lead" onclick={() => amend(overruling(draft, open))}>
              Do it anyway
            </button>
          </p>
        {/if}
      {/if}

      {#if plan}
        <Consequences {plan} bind:decisions />
      {:else}
        <div class="entry"><LogLine {line} /></div>
        <Background {entry} {versions} />
      {/if}
      {#if problem || typeof planned.value === 'string'}<p class="problem" role="alert">
          {problem ?? planned.value}
        </p>{/if}

      <div class="row last">
        <input
          aria-label="Reason"
          placeholder="Reason, if you like"
          maxlength={LIMITS.textLength}
          bind:value={reason}
        />
        <span class="muted">
          {!planned.fresh
            ? 'Working it out…'
            : plan && !plan.ready
              ? 'A roll or ruling above is still open.'
              : `${kept > 0 ? `${plural(kept, 'conflict')} kept as played. ` : ''}No later die is rerolled.`}
        </span>
        <button type="button" class="push" onclick={screen.close}>Cancel</button>
        <button
          class="primary"
          data-apply
          data-first={typeof ordered === 'object' ? '' : undefined}
          aria-disabled={!ready}
        >
          Apply correction
        </button>
      </div>
    </form>
  {/if}
</Dialog>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-height: 0;
  }
  .rolls {
    flex: none;
    display: grid;
    gap: 4px;
    max-height: 26dvh;
    padding: 2px;
    overflow: auto;
  }
  .entry {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--page);
  }
  .last input {
    flex: 0 1 240px;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
