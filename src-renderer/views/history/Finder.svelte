<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import type { Filter } from '@shared/log/search';
  import { TOPICS, type Topic } from '@shared/rules/action-kind';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Replay } from '../../projections/replay';
  import { latest } from '../../ui/latest.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Found from './Found.svelte';

  interface Props {
    replay: Replay;
    /** The present, for its casters and sessions. */
    campaign: Campaign;
    position: number;
    onpick: (position: number) => void;
    onopen?: (position: number, die?: string) => void;
  }
  let { replay, campaign, position, onpick, onopen }: Props = $props();
  const NO_FILTER = { text: '', spell: '', caster: undefined, topic: undefined, session: undefined };
  /** A list much longer than this passes the greatest height that a browser can scroll. */
  const MOST_ROWS = 200_000;
  let filter = $state<Filter & { text: string; spell: string }>({ ...NO_FILTER });
  let list = $state<VListHandle>();

  const KINDS: Record<Topic, string> = {
    cast: 'Casts',
    surge: 'Zones and table rolls',
    ending: 'Spells ended',
    recovery: 'Recoveries',
    rest: 'Rests',
    time: 'Time',
    fight: 'Fights',
    turn: 'Turns',
    condition: 'Conditions',
    spells: 'Lists and items',
    caster: 'Caster changes',
    adjustment: 'By hand',
    rule: 'Rules',
    session: 'Sessions',
    note: 'Notes',
  };
  const any = [undefined, 'Any'] as const;
  const casters = $derived(Object.values(campaign.creatures).map(({ id, name }) => [id, name] as const));
  const sessions = $derived(
    Array.from({ length: campaign.session.number }, (_, index) => [index + 1, String(index + 1)] as const),
  );

  const filtering = $derived(Object.values(filter).some(Boolean));
  const findings = latest(() => (filtering ? replay.find$({ ...filter }) : undefined));
  const first = $derived(Math.max(0, (Math.round(position / (MOST_ROWS / 2)) - 1) * (MOST_ROWS / 2)));
  const nearby = $derived(
    Array.from({ length: Math.min(MOST_ROWS, replay.history.length - first) }, (_, index) => first + index),
  );
  const found = $derived(findings.value?.positions ?? []);
  const positions = $derived(filtering ? found.slice(0, MOST_ROWS) : nearby);
  const progress = $derived(findings.fresh ? (findings.value?.progress ?? 0) : 0);

  $effect(() => {
    if (!filtering) list?.scrollToIndex(position - first, { align: 'nearest' });
  });
</script>

<section aria-label="Find in the log">
  <div class="filters" role="search">
    <div class="text"><TextField label="Search the log" type="search" bind:value={filter.text} /></div>
    <TextField label="Spell" type="search" bind:value={filter.spell} />
    <Select label="Caster" bind:value={filter.caster} options={[any, ...casters]} />
    <Select
      label="Kind"
      bind:value={filter.topic}
      options={[
        any,
        ...TOPICS.map((each) => [each, KINDS[each]] as const),
        ['corrected', 'Corrected'] as const,
      ]}
    />
    <Select label="Session" bind:value={filter.session} options={[any, ...sessions]} />
  </div>
  {#if filtering}
    <p class="row muted count">
      <span role="status">
        {findings.error ??
          `${found.length.toLocaleString('en')} found${progress < 1 ? ' so far' : found.length > 1 ? ', the latest first' : ''}`}
      </span>
      {#if progress < 1}<progress value={progress} aria-label="Searching"></progress>{/if}
      <button class="small push" onclick={() => (filter = { ...NO_FILTER })}>Clear</button>
    </p>
  {/if}
  <div class="list">
    {#key filtering}
      <VList
        bind:this={list}
        data={positions}
        getKey={(each) => each}
        itemSize={72}
        role="list"
        aria-label="Entries"
      >
        {#snippet children(each)}
          <Found
            {replay}
            position={each}
            current={each === position}
            onpick={() => onpick(each)}
            onopen={onopen && ((die) => onopen(each, die))}
          />
        {/snippet}
      </VList>
    {/key}
  </div>
</section>

<style>
  section {
    grid-area: finder;
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--line);
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px 8px;
    padding: 10px 14px 12px;
  }
  .text {
    grid-column: span 2;
  }
  .count {
    padding: 0 14px 8px;
  }
  progress {
    width: 80px;
  }
  .list {
    flex: 1;
    min-height: 0;
  }
</style>
