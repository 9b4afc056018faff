<!-- Shows `on`, and only asks for a change: the switch moves once the change is saved. -->
<script lang="ts">
  let { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<button role="switch" aria-checked={on} aria-label={label} onclick={() => onchange(!on)}><i></i></button>

<style>
  button {
    flex: none;
    width: 40px;
    height: 24px;
    padding: 3px;
    border-color: var(--edge);
    border-radius: 12px;
  }
  i {
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--muted);
    transition: translate 120ms;
  }
  [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--accent);

    i {
      background: var(--page);
      translate: 16px;
    }
  }
</style>
