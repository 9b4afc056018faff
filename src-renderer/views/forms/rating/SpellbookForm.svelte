<script lang="ts">
  import { ratedSpellNamed, ratedSpellsOf } from '@shared/rules/magic-rating/spells';
  import { writeSpellbook } from '@shared/rules/magic-rating/study';
  import Form from '../Form.svelte';
  import { opening, type FormProps } from '../frame';
  import Pages from './Pages.svelte';

  let { frame, initial }: FormProps<typeof writeSpellbook> = $props();
  const [{ caster, spells }, campaign] = opening(() => [initial, frame.campaign] as const);
  const all = ratedSpellsOf(campaign).flatMap(({ name, reverses }) => (reverses ? [] : name));
  let chosen = $state([...(spells ?? campaign.creatures[caster?.id ?? '']?.study?.spellbook ?? [])]);
</script>

<Form
  {frame}
  verb="Save"
  intent={caster ? writeSpellbook.intent({ caster, spells: chosen }) : 'Choose a caster.'}
>
  <p class="muted">With nothing ticked, the book has every spell. A spell’s reverse comes with it.</p>
  <Pages {all} bind:chosen noteOf={(page) => `penalty ${ratedSpellNamed(campaign, page)?.penalty}`} />
</Form>
