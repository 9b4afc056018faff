<script lang="ts">
  import { markdownOf } from '@shared/export/markdown';
  import { sessionLogs } from '@shared/export/session-log';
  import { asCorrected } from '@shared/log/history';
  import Dialog from '../../ui/Dialog.svelte';
  import { latest } from '../../ui/latest.svelte';
  import Select from '../../ui/Select.svelte';
  import { useScreen } from '../screen.svelte';

  const screen = useScreen();
  const { reader, head } = screen.ledger;
  const { name, session } = head.state;
  const PREVIEW_LENGTH = 30_000;

  let number = $state<number | undefined>(session.number);
  let copied = $state('');
  const sessions = Array.from(
    { length: session.number },
    (_, back) => [session.number - back, `Session ${session.number - back}`] as const,
  );
  const markdown = latest(() => sessionLogs(asCorrected(reader, head.timeline), number).then(markdownOf));
  const text = $derived(markdown.fresh ? markdown.value : undefined);

  function download() {
    const href = URL.createObjectURL(new Blob([text ?? ''], { type: 'text/markdown' }));
    Object.assign(document.createElement('a'), {
      href,
      download: `${name}${number ? ` - Session ${number}` : ''}.md`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function copy() {
    copied = await navigator.clipboard.writeText(text ?? '').then(
      () => 'Copied',
      () => 'The clipboard refused. Save the file instead.',
    );
  }
</script>

<Dialog
  title="Export the log"
  subtitle="As Markdown, with corrections noted and the closing state of every caster."
  wide
  onclose={screen.close}
>
  <div class="fields">
    <Select
      label="What"
      bind:value={() => number, (next) => ((number = next), (copied = ''))}
      options={[...sessions, [undefined, 'The whole campaign']]}
    />
  </div>
  <textarea
    readonly
    aria-label="Preview"
    aria-busy={!markdown.fresh}
    value={markdown.error ?? text?.slice(0, PREVIEW_LENGTH) ?? 'Writing…'}></textarea>
  <div class="row">
    <span class="muted" role="status">
      {copied || ((text?.length ?? 0) > PREVIEW_LENGTH ? 'The preview shows only the beginning.' : '')}
    </span>
    <button class="push" disabled={!text} onclick={copy}>Copy</button>
    <button class="primary" disabled={!text} onclick={download}>Save as Markdown</button>
  </div>
</Dialog>

<style>
  textarea {
    height: 52dvh;
    font:
      12px/1.55 ui-monospace,
      monospace;
    resize: none;
  }
</style>
