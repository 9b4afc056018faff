<script lang="ts">
  import { activeCreatures, type Campaign } from '@shared/campaign/state';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    campaign: Campaign;
    text: string;
    label?: string;
    first?: boolean;
  }
  let { campaign, text = $bindable(), label = 'Targets', first = false }: Props = $props();
  const chosen = $derived(
    text
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean),
  );
  const names = $derived([
    ...new Set([
      ...activeCreatures(campaign).map(({ name }) => name),
      ...(campaign.fight?.order.flatMap(({ id, name }) => (id ? [] : name)) ?? []),
    ]),
  ]);

  function toggle(name: string) {
    text = (chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]).join(', ');
  }
</script>

<div>
  <TextField {label} bind:value={text} placeholder="orc x3, goblin" data-first={first ? '' : undefined} />
  <div class="row">
    {#each names as name (name)}
      <button
        type="button"
        class="small clip"
        tabindex="-1"
        aria-pressed={chosen.includes(name)}
        onclick={() => toggle(name)}
      >
        {name}
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    gap: 5px;
    max-height: 58px;
    margin-top: 6px;
    overflow: auto;
  }
</style>
