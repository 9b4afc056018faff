<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { defineMetamagic, describeFeat } from '@shared/rules/cast/metamagic';
  import { capitalised } from '@shared/words/english';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
</script>

<ul class="tiles">
  {#each campaign.customMetamagic as feat (feat.adjective)}
    <li>
      <div>
        <b>{capitalised(feat.adjective)}</b>
        <p class="muted">{describeFeat(feat)}</p>
      </div>
      <div class="row push">
        <button
          class="small"
          aria-label="Edit {feat.adjective}"
          onclick={() => screen.ask('Metamagic feat', defineMetamagic, { feat })}
        >
          Edit…
        </button>
        <button
          class="small"
          aria-label="Remove {feat.adjective}"
          onclick={() => screen.act(defineMetamagic, { feat, removed: true })}
        >
          Remove
        </button>
      </div>
    </li>
  {/each}
</ul>
<div>
  <button onclick={() => screen.ask('Metamagic feat', defineMetamagic)}>Add a metamagic feat…</button>
</div>
