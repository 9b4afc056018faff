<script lang="ts">
  import type { Campaign, Creature } from '@shared/campaign/state';
  import { matching } from '@shared/commands/match';
  import { refTo } from '@shared/rules/action-kind';
  import { addCaster } from '@shared/rules/table/casters';
  import { arrange } from '@shared/rules/table/roster';
  import { capitalised } from '@shared/words/english';
  import Dialog from '../../ui/Dialog.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useScreen } from '../screen.svelte';
  import { casterMenu } from '../table/caster-actions';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  let text = $state('');

  const classesOf = ({ books }: Creature) => books.map((book) => `${book.class} ${book.level}`).join(', ');
  const groups = $derived.by(() => {
    const choices = Object.values(campaign.creatures).map((value) => ({
      name: `${value.name} ${value.group} ${classesOf(value)}`,
      value,
    }));
    const found = matching(text, choices).map(({ value }) => value);
    const names = [...new Set(found.map(({ group }) => group))].sort((a, b) => a.localeCompare(b));
    return names.map((name) => ({ name, members: found.filter(({ group }) => group === name) }));
  });
</script>

{#snippet switches(name: string, members: Creature[])}
  {const casters = $derived(members.map(refTo))}
  <td>
    <Switch
      label="{name} at the table"
      on={members.some(({ shelved }) => !shelved)}
      onchange={(on) => screen.act(arrange, { casters, shelved: !on })}
    />
  </td>
  <td>
    <Switch
      label="{name} hidden"
      on={members.every(({ hidden }) => hidden)}
      onchange={(hidden) => screen.act(arrange, { casters, hidden })}
    />
  </td>
{/snippet}

<Dialog
  title="Roster"
  subtitle="Everyone in the campaign. Shelved creatures keep their state, and stay off the table."
  wide
  onclose={screen.close}
>
  <div class="row tools">
    <TextField label="Search by name, group or class" type="search" bind:value={text} />
    <button class="push" onclick={() => screen.ask('Add a caster', addCaster)}>Add…</button>
  </div>
  <div class="scroll">
    <table>
      <thead class="eyebrow">
        <tr><th>Name</th><th>Class</th><th>At the table</th><th>Hidden</th><th>More</th></tr>
      </thead>
      {#each groups as { name, members } (name)}
        <tbody>
          {#if name}<tr class="group">
              <th colspan="2" scope="rowgroup">
                {name} <span class="muted">({members.length})</span>
              </th>{@render switches(name, members)}<td></td>
            </tr>{/if}
          {#each members as creature (creature.id)}
            <tr class={{ muted: creature.shelved }}>
              <td class={{ member: name }}>{creature.name}</td>
              <td>{capitalised(classesOf(creature))}</td>
              {@render switches(creature.name, [creature])}
              <td>
                <Popover class="small" aria-label="More for {creature.name}">
                  ⋮
                  {#snippet panel()}<Menu items={casterMenu(screen, campaign, creature)} />{/snippet}
                </Popover>
              </td>
            </tr>
          {/each}
        </tbody>
      {:else}
        <tbody><tr><td colspan="5" class="muted">Nobody is listed.</td></tr></tbody>
      {/each}
    </table>
  </div>
</Dialog>

<style>
  .tools {
    align-items: end;
  }
  .scroll {
    height: 60dvh;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .group {
    background: var(--page);
  }
  .member {
    padding-left: 22px;
  }
</style>
