<script lang="ts">
  let { onchoose }: { onchoose: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function onchange() {
    const file = input.files?.[0];
    if (file) onchoose(file);
    // Or the same file could not be chosen twice.
    input.value = '';
  }
</script>

<button type="button" onclick={() => input.click()}>Open a file…</button>
<input bind:this={input} type="file" accept=".jsonl,.gz" hidden {onchange} />
