<script lang="ts">
  import { formatSpan, HOUR, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { daysSinceStudied, stalePenalty } from '@shared/rules/magic-rating/chance';
  import { pagesOf, studySpells } from '@shared/rules/magic-rating/study';
  import { plural } from '@shared/words/english';
  import TextField from '../../../ui/TextField.svelte';
  import Form from '../Form.svelte';
  import { opening, type FormProps } from '../frame';
  import Pages from './Pages.svelte';

  let { frame, initial }: FormProps<typeof studySpells> = $props();
  const [{ casters = [], spells, seconds = HOUR }, campaign] = opening(
    () => [initial, frame.campaign] as const,
  );
  const caster = campaign.creatures[casters[0]?.id ?? ''];
  const all = caster ? pagesOf(campaign, caster) : [];
  let chosen = $state(spells ?? all);
  let span = $state(formatSpan(seconds, campaign));

  function noteOf(page: string) {
    const days = caster?.study ? daysSinceStudied(campaign, caster.study, page) : 0;
    return `${days > 0 ? `${plural(days, 'day')} ago` : 'today'}${stalePenalty(days) > 0 ? `, −${stalePenalty(days)}` : ''}`;
  }

  const intent = $derived.by(() => {
    const length = readSpan(span, campaign);
    if (length === undefined) return `Give ${SPAN_EXAMPLES}.`;
    return chosen.length > 0
      ? studySpells.intent({
          casters,
          spells: chosen.length < all.length ? chosen : undefined,
          seconds: length,
        })
      : 'Tick a spell.';
  });
</script>

<Form {frame} verb="Study" {intent}>
  <TextField label="How long" bind:value={span} />
  <Pages {all} bind:chosen {noteOf} />
</Form>
