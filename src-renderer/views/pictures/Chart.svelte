<script lang="ts">
  let { draw, width = $bindable(0) }: { draw: (width: number) => Element; width?: number } = $props();
</script>

<div bind:clientWidth={width} {@attach (box) => void (width > 0 && box.replaceChildren(draw(width)))}></div>

<style>
  div {
    min-width: 0;
    color: var(--muted);
    font-size: 11px;
    overflow: hidden;

    :global(svg) {
      display: block;
    }
  }
</style>
