<script lang="ts">
  import type { Listed, MetamagicFeat } from '@shared/campaign/book';
  import { spellChoices } from '@shared/commands/spell-names';
  import { refTo } from '@shared/rules/action-kind';
  import { setList } from '@shared/rules/lists/actions';
  import { listing } from '@shared/rules/lists/commands';
  import { joined, listedKey, listedName, listKind, roomAt, takenAt } from '@shared/rules/lists/list';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../ui/NumberField.svelte';
  import Form from './Form.svelte';
  import { opening, subjectChosen, type FormProps } from './frame';
  import MetamagicChecks from './MetamagicChecks.svelte';
  import { SpellSearch } from './spell-search.svelte';
  import SpellPicker from './SpellPicker.svelte';

  let { frame, initial }: FormProps<typeof setList> = $props();
  const subject = opening(() =>
    subjectChosen(frame.campaign, { caster: initial.caster?.id, book: initial.book }),
  );
  const kind = subject ? listKind(subject.book) : 'known';
  const choices = subject ? spellChoices(subject.state, subject.caster, [subject.book]) : [];
  const search = new SpellSearch(() => choices);

  let list = $state.raw<Listed[]>(
    subject ? joined(subject.book, opening(() => initial.list) ?? subject.book.list) : [],
  );
  let metamagic = $state<MetamagicFeat[]>([]);
  let heighten = $state<number>();
  let slot = $state<number>();

  const levels = $derived(
    Array.from({ length: 21 }, (_, level) => ({
      level,
      room: subject && roomAt(subject, level),
      lines: list.filter((listed) => listed.slot === level),
    })).filter(({ room, lines }) => room || lines.length > 0),
  );

  function add(spell: Spell) {
    if (!subject) return;
    const listed = listing(subject, spell, { metamagic: $state.snapshot(metamagic), heighten });
    list = joined(subject.book, [...list, { ...listed, slot: Math.max(listed.slot, slot ?? 0) }]);
    search.type('');
  }

  function count(line: Listed, change: number) {
    list = list
      .map((each) => (each === line ? { ...each, count: each.count + change } : each))
      .filter((each) => each.count > 0);
  }
</script>

<Form
  {frame}
  verb={{ known: 'Save', readied: 'Ready them', prepared: 'Prepare' }[kind]}
  plain
  intent={subject
    ? setList.intent({ caster: refTo(subject.caster), book: subject.book.id, list })
    : 'That caster is not in the campaign at this point.'}
>
  <SpellPicker {search} {subject} onadd={add} first />
  {#if subject && kind !== 'known'}
    <details>
      <summary>Add the next with metamagic, or in a higher slot</summary>
      <MetamagicChecks campaign={subject.state} bind:metamagic />
      <div class="fields">
        <NumberField label="Heighten to level" bind:value={heighten} /><NumberField
          label="Slot"
          bind:value={slot}
        />
      </div>
    </details>
  {/if}
  <ul aria-label="The list">
    {#each levels as { level, room, lines } (level)}
      <li>
        <span class="muted">
          Level {level}{room === undefined || !subject
            ? ''
            : ` · ${takenAt(subject, list, level)} of ${room}`}
        </span>
        <span class="row">
          {#each lines as line (listedKey(line))}
            {const name = $derived(listedName(line))}
            <span class="line">
              {capitalised(name)}{line.count > 1 ? ` ×${line.count}` : ''}
              <button
                type="button"
                class="plain"
                aria-label="One {name} fewer"
                onclick={() => count(line, -1)}
              >
                −
              </button>
              {#if kind === 'prepared'}<button
                  type="button"
                  class="plain"
                  aria-label="One {name} more"
                  onclick={() => count(line, 1)}
                >
                  +
                </button>{/if}
            </span>
          {/each}
        </span>
      </li>
    {/each}
  </ul>
  {#if list.length === 0}<p class="muted">With no list, anything on the class list can be cast.</p>{/if}
</Form>

<style>
  li {
    display: grid;
    grid-template-columns: 112px 1fr;
    align-items: baseline;
    padding-block: 4px;
    border-top: 1px solid var(--line);
  }
  .row {
    gap: 4px;
  }
  .line {
    padding-left: 8px;
    border-radius: 7px;
    background: var(--raised);

    button {
      width: 24px;
      height: 24px;
      text-align: center;
    }
  }
</style>
