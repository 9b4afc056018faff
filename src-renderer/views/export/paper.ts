import { articleIn } from '@shared/export/html';
import { PAGE_STYLE } from '@shared/export/page-style';
import type { Exported } from '@shared/export/formats';

/** The page's policy refuses a style element, and allows a sheet that is made by script. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Sets the HTML log in `host`, apart from the app's own styles, as far as `length` characters. */
export function setPaper(host: HTMLElement, { parts }: Exported, length = Infinity): void {
  let html = '';
  for (const part of articleIn(parts)) if ((html += part).length > length) break;
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheetOf(PAGE_STYLE)];
  root.innerHTML = html;
}

const ONLY_PAPER = `
  @media screen { .paper-to-print { display: none; } }
  @media print {
    :root { color-scheme: light !important; background: none !important; }
    body { height: auto; }
    body > :not(.paper-to-print) { display: none !important; }
  }`;

/** Prints the log in place of the app. The title becomes the PDF's name. */
export function printPaper(exported: Exported): void {
  const host = Object.assign(document.createElement('div'), { className: 'paper-to-print' });
  const [title, sheets] = [document.title, [...document.adoptedStyleSheets]];
  setPaper(host, exported);
  document.body.append(host);
  document.title = exported.fileName.replace(/\.html$/, '');
  document.adoptedStyleSheets = [...sheets, sheetOf(ONLY_PAPER + /@page.*/.exec(PAGE_STYLE)?.[0])];
  function putAway(): void {
    host.remove();
    Object.assign(document, { title, adoptedStyleSheets: sheets });
  }
  addEventListener('afterprint', putAway, { once: true });
  print();
}
