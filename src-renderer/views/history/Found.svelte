<script lang="ts">
  import { formatTime } from '@shared/campaign/time';
  import type { Replay } from '../../projections/replay';
  import { latest } from '../../ui/latest.svelte';
  import LogLine from '../log/LogLine.svelte';

  interface Props {
    replay: Replay;
    position: number;
    current: boolean;
    onpick: () => void;
    onopen?: (die?: string) => void;
  }
  let { replay, position, current, onpick, onopen }: Props = $props();
  const line = latest(() => replay.lineAt(position));
</script>

<div class={['found', { current }]} role="listitem" aria-current={current}>
  {#if line.value}
    <p class="muted">
      Session {line.value.session} · {formatTime(line.value.time)}{line.value.round
        ? ` · Round ${line.value.round}`
        : ''}
    </p>
    <LogLine line={line.value} {onpick} {onopen} />
  {/if}
</div>

<style>
  .found {
    min-height: 54px;
    padding: 6px 14px 7px 12px;
    border-top: 1px solid var(--line);
    border-left: 2px solid transparent;
  }
  .current {
    border-left-color: var(--accent);
    background: var(--panel);
  }
  p {
    font-size: 11px;
  }
</style>
