<script lang="ts">
  import { timeOf } from '@shared/campaign/state';
  import { formatTime } from '@shared/campaign/time';
  import { asCorrected, asFirstPlayed, placesBetween } from '@shared/log/history';
  import { sessionName } from '@shared/rules/table/campaign';
  import { textOf } from '@shared/words/phrase';
  import { landmarks$, landmarksMoved, Replay } from '../../projections/replay';
  import { latest } from '../../ui/latest.svelte';
  import LogLine from '../log/LogLine.svelte';
  import { useScreen } from '../screen.svelte';
  import { textFieldOf } from '../shortcuts';
  import Cards from '../table/Cards.svelte';
  import Finder from './Finder.svelte';
  import Fork from './Fork.svelte';
  import Scrubber from './Scrubber.svelte';

  const screen = useScreen();
  const { reader, head$: head } = screen.ledger;
  const STEP_MS = 900;

  let view = $state<'corrected' | 'played'>('corrected');
  let wanted = $state(screen.moment ?? Infinity);
  screen.moment = undefined;
  let playing = $state(false);
  let controls = $state<HTMLElement>();
  $effect(() => controls?.querySelector('input')?.focus());
  let forking = $state(false);

  const corrected = $derived(asCorrected(reader, $head.timeline));
  const played = $derived(asFirstPlayed(reader, $head.timeline));
  const replay = $derived(new Replay(view === 'played' ? played : corrected));
  const last = $derived(replay.history.length - 1);
  const position = $derived(Math.max(0, Math.min(last, wanted)));
  const moment = latest(() => replay.momentAt(position));
  // Always those of the campaign as corrected, which spares indexing the whole log a second time.
  const marks = latest(() => landmarks$(corrected));
  const landmarks = $derived(landmarksMoved(marks.value ?? [], corrected, replay.history));

  function go(to: number) {
    playing = false;
    wanted = Math.max(0, Math.min(last, to));
  }

  function choose(next: typeof view) {
    const [from, at] = [replay.history, position];
    view = next;
    if (replay.history !== from) wanted = placesBetween(from, replay.history)(at);
    controls?.querySelector('input')?.focus();
  }

  function toggle() {
    if (!playing && position === last) wanted = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => {
      wanted = position + 1;
      playing = wanted < last;
    }, STEP_MS);
    return () => clearInterval(timer);
  });

  const steps: Record<string, () => void> = {
    ArrowLeft: () => go(position - 1),
    ArrowRight: () => go(position + 1),
    PageUp: () => marks.value && go(landmarks.findLast((mark) => mark.position < position)?.position ?? 0),
    PageDown: () => marks.value && go(landmarks.find((mark) => mark.position > position)?.position ?? last),
    Home: () => go(0),
    End: () => go(last),
    ' ': toggle,
  };

  function onkeydown(event: KeyboardEvent) {
    const { target, key } = event;
    const taken =
      textFieldOf(target) ||
      target instanceof HTMLSelectElement ||
      (key === ' ' && target instanceof HTMLButtonElement);
    if (taken || screen.overlay || forking || event.altKey || event.ctrlKey || event.metaKey || !steps[key])
      return;
    event.preventDefault();
    steps[key]();
  }

  const correct = (at: number, die?: string) => (go(at), screen.openEntry(at, die));
</script>

<svelte:window {onkeydown} />

<div class="history" aria-busy={!moment.fresh}>
  <div class="controls" bind:this={controls}>
    <div class="row">
      <button
        onclick={steps['PageUp']}
        disabled={!marks.value}
        aria-label="To the last session, rest or fight"
        title="To the last session, rest or fight (PgUp)"
      >
        «
      </button>
      <button onclick={steps['ArrowLeft']} aria-label="One entry back" title="One entry back (←)">‹</button>
      <button class="lead play" onclick={toggle} title="Space">{playing ? 'Pause' : 'Play'}</button>
      <button onclick={steps['ArrowRight']} aria-label="One entry on" title="One entry on (→)">›</button>
      <button
        onclick={steps['PageDown']}
        disabled={!marks.value}
        aria-label="To the next session, rest or fight"
        title="To the next session, rest or fight (PgDn)"
      >
        »
      </button>
      <span class="muted key">
        {#if marks.value}
          <i class="session"></i> session <i class="rest"></i> rest <i class="fight"></i> fight
        {:else}
          {marks.error ?? 'Finding the sessions…'}
        {/if}
      </span>
      <span class="row push" role="group" aria-label="Version">
        <button aria-pressed={view === 'corrected'} onclick={() => choose('corrected')}>As corrected</button>
        <button aria-pressed={view === 'played'} onclick={() => choose('played')}>As first played</button>
      </span>
      <button onclick={() => ((playing = false), (forking = true))}>New campaign from here…</button>
    </div>
    <Scrubber
      bind:position={() => position, go}
      length={last + 1}
      {landmarks}
      text={moment.value ? textOf(moment.value.line.headline) : ''}
    />
  </div>

  <div class="then" role="region" aria-label="The table then">
    {#if moment.value}
      {const { state: campaign, line } = $derived(moment.value)}
      <div class="banner">
        <div>
          <p class="eyebrow">
            The past, read-only · {view === 'played' ? 'as first played' : 'as corrected'}
          </p>
          <p role="status">
            After entry {(line.position + 1).toLocaleString('en')} of {(last + 1).toLocaleString('en')}
          </p>
          <p class="muted">
            {formatTime(timeOf(campaign))} · {line.round
              ? `Round ${line.round}`
              : sessionName(campaign.session)}
          </p>
        </div>
        <div class="said"><LogLine {line} /></div>
        {#if view === 'corrected'}<button onclick={() => correct(position)}>Correct…</button>{/if}
      </div>
      <Cards {campaign} past marked={line.casters} />
    {:else if moment.error}
      <p class="problem banner" role="alert">{moment.error}</p>
    {/if}
  </div>

  <Finder
    {replay}
    campaign={$head.state}
    {position}
    onpick={go}
    onopen={view === 'corrected' ? correct : undefined}
  />
</div>

{#if forking}<Fork history={replay.history} {position} onclose={() => (forking = false)} />{/if}

<style>
  .history {
    display: grid;
    grid-template:
      'controls finder' auto
      'then finder' minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 29vw, 460px);
    height: 100%;

    @media (width < 860px) {
      grid-template: 'controls' auto 'then' max(380px, 65dvh) 'finder' 80dvh / minmax(0, 1fr);
      height: auto;
    }
  }
  .controls {
    grid-area: controls;
    display: grid;
    gap: 6px;
    padding: 12px 12px 10px;
  }
  .play {
    width: 64px;
  }
  .key {
    font-size: 12px;

    i {
      display: inline-block;
      width: 2px;
      margin-left: 8px;
    }
    .session {
      height: 11px;
      background: var(--text);
    }
    .fight {
      height: 9px;
      background: var(--bad);
    }
    .rest {
      height: 7px;
      background: var(--used);
    }
  }
  .then {
    grid-area: then;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
  }
  .banner {
    display: grid;
    grid-template-columns: minmax(0, 290px) minmax(0, 1fr) auto;
    gap: 16px;
    align-items: center;
    height: 84px;
    margin-inline: 12px;
    padding: 0 14px;
    border: 1px solid color-mix(in srgb, var(--note-text) 35%, var(--page));
    border-radius: 10px;
    background: color-mix(in srgb, var(--note-fill) 45%, var(--page));

    .eyebrow {
      color: var(--note-text);
    }
  }
  .said {
    max-height: 78px;
    overflow: auto;
  }
</style>
