<script lang="ts">
  let { label, checked = $bindable(), title }: { label: string; checked: boolean; title?: string } = $props();
</script>

<label {title}><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    min-height: 24px;
    margin-right: 14px;
    cursor: pointer;
  }
</style>
