<script lang="ts" module>
  import type { Ledger } from '../../projections/ledger';

  /** What was last looked at in each open campaign, so that a look into History does not lose it. */
  const remembered = new WeakMap<Ledger, { what?: number | 'campaign'; caster?: string }>();
</script>

<script lang="ts">
  import { asCorrected } from '@shared/log/history';
  import type { Pictures } from '@shared/pictures/pictures';
  import { narrowed } from '@shared/pictures/selection';
  import { pictures$ } from '../../projections/gallery';
  import { Replay } from '../../projections/replay';
  import { latest } from '../../ui/latest.svelte';
  import Select from '../../ui/Select.svelte';
  import { sessionInMind, sessionOptions } from '../export/choice';
  import Working from '../../ui/Working.svelte';
  import { useScreen } from '../screen.svelte';
  import Counts from './Counts.svelte';
  import OverTime from './OverTime.svelte';

  const screen = useScreen();
  const { reader, head$: head } = screen.ledger;
  const charts = latest(() => import('./charts'));

  const choice = $state({ ...remembered.get(screen.ledger) });
  $effect(() => void remembered.set(screen.ledger, { ...choice }));
  const sessions = $derived($head.state.session.number);
  const what = $derived(
    choice.what === 'campaign' ? choice.what : Math.min(sessions, choice.what ?? sessionInMind($head)),
  );
  const replay = $derived(new Replay(asCorrected(reader, $head.timeline)));
  // It starts afresh with every new choice.
  let stopped = $derived(!what);

  const job = latest(() =>
    stopped
      ? undefined
      : pictures$(replay.history, what === 'campaign' ? { kind: what } : { kind: 'session', session: what }),
  );
  // The pictures stay up while an entry is added to them, and not while others are being read.
  let drawn = $state.raw<{ what: typeof what; pictures: Pictures }>();
  $effect(() => {
    if (job.fresh && job.value?.result) drawn = { what, pictures: job.value.result };
  });
  const whole = $derived(drawn?.what === what ? drawn.pictures : undefined);
  const caster = $derived(whole?.casters.find(({ id }) => id === choice.caster)?.id);
  const error = $derived(job.error ?? charts.error);
</script>

<div class="page" aria-busy={!(whole && charts.value) && !stopped && !error}>
  <div class="row choices">
    <Select
      label="Of"
      bind:value={() => what, (next) => (choice.what = next)}
      options={[...sessionOptions(sessions), ['campaign', 'The whole campaign'] as const]}
    />
    <Select
      label="Caster"
      bind:value={() => caster, (next) => whole && (choice.caster = next)}
      options={[
        [undefined, 'Everyone'],
        ...(whole?.casters ?? []).map(({ id, name }) => [id, name] as const),
      ]}
    />
    <p class="muted push">Click a moment to see it in History, or Tab to a chart and use ← → and Enter.</p>
  </div>
  {#if error}
    <p class="problem" role="alert">{error}</p>
  {:else if !whole || !charts.value}
    <Working label="Reading the log" share={(job.fresh && job.value?.share) || 0} bind:stopped />
  {:else}
    {const pictures = $derived(narrowed(whole, caster))}
    <div class="panels">
      <div class="stack"><OverTime {pictures} charts={charts.value} {replay} /></div>
      <div class="stack"><Counts {pictures} charts={charts.value} /></div>
    </div>
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 10px;
    height: 100%;
    padding: 8px 12px 12px;
    overflow: auto;
    scrollbar-gutter: stable;
  }
  .choices {
    align-items: end;

    > :global(div) {
      width: 180px;
    }
  }
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(300px, 31vw, 560px);
    gap: 12px;
    align-items: start;

    @media (width < 860px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
