<!-- A checkbox for a field that is either true or left out. -->
<script lang="ts">
  import Check from './Check.svelte';

  let { label, value = $bindable() }: { label: string; value: true | undefined } = $props();
</script>

<Check {label} bind:checked={() => value ?? false, (on) => (value = on || undefined)} />
