<script lang="ts">
  import { activeCreatures } from '@shared/campaign/state';
  import { formatSpan, readSpan } from '@shared/campaign/time';
  import { refTo } from '@shared/rules/action-kind';
  import { reservesOf } from '@shared/rules/magic-points/points';
  import { recover, RECOVERY } from '@shared/rules/magic-points/recovery';
  import Check from '../../ui/Check.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof recover> = $props();
  const start = opening(() => initial);
  let rows = $state(
    activeCreatures(opening(() => frame.campaign)).flatMap((caster) =>
      caster.books
        .filter(({ engine }) => engine === 'points')
        .map((book) => {
          const given = start.casters?.find((each) => each.book === book.id);
          return {
            caster: refTo(caster),
            book: book.id,
            label: `${caster.name}${caster.books.length > 1 ? ` as ${book.class}` : ''} (${book.spent} spent)`,
            reserves: reservesOf(caster).value,
            chosen: given !== undefined,
            reserve: given?.reserve ?? false,
          };
        }),
    ),
  );
  let broken = $state(start.interrupted !== undefined);
  let after = $state(
    start.interrupted
      ? formatSpan(
          start.interrupted,
          opening(() => frame.campaign),
        )
      : '',
  );

  const intent = $derived.by(() => {
    const casters = rows
      .filter((row) => row.chosen)
      .map(({ caster, book, reserve }) => ({ caster, book, reserve: reserve || undefined }));
    if (casters.length === 0) return 'Choose who recovers. Together, the clock moves only once.';
    if (!broken) return recover.intent({ casters });
    const interrupted = after.trim() ? readSpan(after, frame.campaign) : 0;
    if (interrupted === undefined || interrupted >= RECOVERY)
      return 'Give a time under five minutes, such as “2 min”.';
    return recover.intent({ casters, interrupted });
  });
</script>

<Form {frame} verb="Recover" {intent}>
  <div>
    {#each rows as row (row.book)}
      <div class="row">
        <Check label={row.label} bind:checked={row.chosen} />
        {#if row.chosen && (row.reserves > 0 || row.reserve)}
          <span class="push">
            <Check label="With Hidden Reserve ({row.reserves} left)" bind:checked={row.reserve} />
          </span>
        {/if}
      </div>
    {/each}
  </div>
  <Check label="The recovery is interrupted" bind:checked={broken} />
  {#if broken}<TextField label="After how long" bind:value={after} placeholder="2 min" />{/if}
</Form>
