<!-- A derived number that shows its base and causes when asked. -->
<script lang="ts">
  import type { Figure } from '@shared/campaign/figure';
  import type { Snippet } from 'svelte';
  import Popover from './Popover.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    label: string;
    figure: Figure;
    onadjust?: () => void;
    children: Snippet;
  }
  let { label, figure, onadjust, children }: Props = $props();
</script>

<Popover title="{label}: click for its causes">
  {@render children()}
  {#snippet panel()}
    <div class="stack">
      <Terms {label} terms={figure.terms} />
      {#if onadjust}<button class="small" onclick={onadjust}>Adjust by hand…</button>{/if}
    </div>
  {/snippet}
</Popover>
