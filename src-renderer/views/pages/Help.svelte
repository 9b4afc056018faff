<script lang="ts">
  import { COMMAND_GROUPS } from '@shared/commands/command';
  import { COMMANDS } from '@shared/commands/parse';
  import Dialog from '../../ui/Dialog.svelte';
  import { useScreen } from '../screen.svelte';
  import { SHORTCUTS } from '../shortcuts';

  const screen = useScreen();
</script>

<Dialog
  title="Commands and keys"
  subtitle="Letter case does not matter, and names can be shortened. End a line with “anyway” to overrule its warnings."
  wide
  onclose={screen.close}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll" tabindex="0" role="region" aria-label="Reference" data-first>
    {#each COMMAND_GROUPS as group (group)}
      <h3 class="eyebrow">{group}</h3>
      <dl>
        {#each COMMANDS.filter((command) => command.group === group) as { about, examples } (about)}
          <dt>
            {#each examples as example (example)}<code>{example}</code>{/each}
          </dt>
          <dd>{about}</dd>
        {/each}
      </dl>
    {/each}
    <h3 class="eyebrow">At a roll</h3>
    <dl>
      <dt><code>14</code><code>14+3</code><code>14+3 vs 12</code><code>3 4 6</code></dt>
      <dd>What the dice show, or each die. A bonus or touch AC typed with it is remembered.</dd>
      <dt><code>saved</code><code>failed</code><code>=24</code></dt>
      <dd>Give the verdict, or a total with its bonuses counted in.</dd>
      <dt><code>roll all</code><code>skip</code><code>skip all</code><code>park</code><code>drop</code></dt>
      <dd>Let the app roll the rest, leave rolls out, come back to it later, or give it up.</dd>
    </dl>
    <h3 class="eyebrow">Keys</h3>
    <dl>
      {#each SHORTCUTS as [keys, does] (keys)}<dt>{keys}</dt>
        <dd>{does}</dd>{/each}
    </dl>
  </div>
</Dialog>

<style>
  .scroll {
    overflow: auto;
    outline-offset: 4px;
  }
  h3 {
    padding-block: 12px 6px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  dt,
  dd {
    padding: 6px 12px 6px 0;
    border-top: 1px solid var(--line);
  }
  dd {
    color: var(--muted);
  }
  code {
    display: block;
  }
</style>
