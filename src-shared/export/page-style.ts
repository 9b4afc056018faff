/** Ink on paper, whatever the app's theme. Tokens are drawn with borders, which print even when backgrounds do not. */
export const PAGE_STYLE = `
@page { margin: 15mm 16mm; @bottom-center { content: counter(page); color: #666; font: 9pt georgia, serif; } }
body { margin: 0; background: #fdfbf6; }
.log { box-sizing: border-box; width: 100%; max-width: 54em; margin: 0 auto; padding: 2.4em 2em 3em; background: #fdfbf6; color: #24211c;
  font: 16px/1.5 charter, 'Iowan Old Style', 'Palatino Linotype', georgia, serif; overflow-wrap: anywhere;
  --soft: #655f55; --rule: #d9d2c3; --ink: #7a2e22; --sans: system-ui, sans-serif; }
.log * { margin: 0; padding: 0; }
.log header, .log h4 { color: var(--soft); font: 600 0.72em/1.4 var(--sans); letter-spacing: 0.08em; text-transform: uppercase; }
.log h1 { margin-top: 1.6em; font-size: 2em; line-height: 1.15; }
.log header + h1 { margin-top: 0.3em; }
.log h2 { margin: 1.3em 0 0.5em; padding-bottom: 0.15em; border-bottom: 1px solid var(--rule); font-size: 1.35em; }
.log h3 { margin: 1.1em 0 0.2em; color: var(--ink); font-size: 1.12em; }
.log h4 { margin: 1.2em 0 0.3em; }
.log :is(h1, h2, h3, h4), .log :is(h1, h2, h3) + p { break-after: avoid; }
.log > p { margin-top: 0.35em; }
.log ul { list-style: none; }
.log > ul > li { position: relative; margin: 0 0 0.35em 3.4em; break-inside: avoid; }
.log time { position: absolute; left: -4.35em; color: var(--soft); font: 0.78em/2 var(--sans); font-variant-numeric: tabular-nums; }
.log small { color: var(--soft); font-size: 0.85em; font-weight: normal; }
.log em { color: var(--ink); font-size: 0.9em; }
.log s { color: var(--soft); }
.log kbd { padding: 0 0.3em; border: 1px solid #a39b8b; border-radius: 4px; font: 600 0.8em var(--sans); }
.log > ul > .marvel { margin-left: calc(2.8em - 3px); padding-left: 0.6em; border-left: 3px solid #6b46a8; }
.log .marvel time { left: calc(-3.58em); }
.log blockquote { margin: 0.7em 0 0.8em 3.4em; padding-left: 0.9em; border-left: 2px solid var(--rule); font-style: italic; }
.log blockquote p + p { margin-top: 0.4em; }
.log .sheet { margin-top: 0.9em; columns: 19em 2; column-gap: 0.8em; font-size: 0.9em; line-height: 1.35; }
.log .close { columns: 15em 3; font-size: 0.74em; }
.log .packed { columns: 13em 4; font-size: 0.6em; line-height: 1.2; }
.log section { margin-bottom: 0.8em; padding: 0.55em 0.8em 0.6em; border: 1px solid var(--rule); border-radius: 6px; break-inside: avoid; }
.log section > :is(h2, h3) { margin: 0; padding: 0; border: 0; color: inherit; font-size: 1.2em; }
.log section :is(h2, h3) small { font: 0.65em var(--sans); }
.log section li { margin-top: 0.25em; padding-top: 0.25em; border-top: 1px solid var(--rule); }
.log dl { margin: 0.2em 0; }
.log dl div { display: flex; }
.log dt { flex: none; width: 5.2em; color: var(--soft); }
.log dd b { display: inline-block; min-width: 1.2em; }
.log i { display: inline-block; box-sizing: border-box; width: 0.72em; height: 0.72em; margin-right: 0.2em; border: 0.36em solid #23638c; border-radius: 50%; }
.log .used { border-color: #b0771a; border-radius: 1px; }
.log .spent { border: 1px solid var(--soft); }
.log .overdrawn { border: 2px dotted #b3323f; }
.log .negative { border-color: #b3323f; border-radius: 0; transform: rotate(45deg) scale(0.85); }
.log .packed section { margin-bottom: 0.5em; padding: 0.35em 0.55em; }
.log .packed dl { display: flex; flex-wrap: wrap; gap: 0 0.7em; }
.log .packed dt { width: auto; margin-right: 0.3em; }
.log .packed i { display: none; }
@media print {
  body, .log { background: none; }
  .log { max-width: none; padding: 0; font-size: 10.5pt; }
  .log h1:not(header + h1) { margin-top: 0; break-before: page; }
}
`;
