import { checkSize, Refusal } from '../findings';
import { withPlainLineEnds } from '../text';
import { isZip, unzipped } from './archive';
import type { Grid } from './grid';
import { textOfHtml } from './html';
import { isJson, jsonOf } from './json';

/** A file with its wrapping taken off. `name` is empty for pasted text. */
export type Content = { name: string } & ({ text: string } | { json: unknown } | { grids: Grid[] });

const PASTE_IT = 'Copy the text from it, and paste that.';
const SAVE_IT = 'Save it as .xlsx or CSV.';

/** Files of other kinds, by how they begin. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF/, `It is a PDF. ${PASTE_IT}`],
  [/^\{\\rtf/, `It is a rich text document. ${PASTE_IT}`],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)/s, 'It is a picture, and only text can be imported.'],
  [/^\xd0\xcf/, `It is an older Excel or Word file, or one locked with a password. ${SAVE_IT}`],
  [/^(?:\xff\xfe|\xfe\xff)/, 'It is UTF-16 text. Save it as UTF-8, or paste it.'],
  [/^SQLite format/, 'It is a database. Export its table as CSV.'],
];

const ZIPPED_KINDS: [string, string][] = [
  ['word/document.xml', `It is a Word document. ${PASTE_IT}`],
  ['content.xml', `It is an OpenDocument file. ${SAVE_IT}`],
  [
    'herolab/portfolio.xml',
    'It is a Hero Lab portfolio without stat blocks. Save it again in Hero Lab, or paste its text output.',
  ],
];

function decoded(bytes: Uint8Array): string {
  if (bytes.includes(0))
    throw new Refusal('It is not text (it has NUL bytes), an Excel workbook or a Hero Lab portfolio.');
  try {
    // eslint-disable-next-line no-restricted-globals -- The same pure function in the page and in Node.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('It is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”), or paste it.');
  }
}

async function openZip(name: string, bytes: Uint8Array): Promise<Content> {
  const { names, files } = unzipped(bytes, /^xl\/.*\.(?:xml|rels)$|^statblocks_text\/.*\.txt$/);
  if (files.has('xl/workbook.xml'))
    return { name, grids: await (await import('./workbook')).workbookGrids(files) };
  if (names.some((each) => each.startsWith('statblocks_text/')) && files.size > 0)
    return { name, text: withPlainLineEnds([...files.values()].map(decoded).join('\n')) };
  const kind = ZIPPED_KINDS.find(([member]) => names.includes(member))?.[1];
  throw new Refusal(
    kind ??
      'It is a zip file, but no Excel workbook or Hero Lab portfolio. Unzip it, and import what is inside.',
  );
}

/** What is copied from a chat or a forum can come inside a code block. */
const unfenced = (text: string): string =>
  text.startsWith('```') ? text.replace(/^```\w*(?=\r?$)/gm, '') : text;

/** Markdown can hold its tables as HTML. */
const withTablesAsText = (text: string): string =>
  text
    .split(/(?=^<table\b)|(?<=<\/table>)/m)
    .map((part) => (part.startsWith('<table') ? textOfHtml(part) : part))
    .join('');

export function openText(name: string, given: string): Content {
  checkSize(given.length);
  const text = unfenced(given.replace(/^\ufeff/, ''));
  const start = text.slice(0, 2000).trimStart();
  if (!text.trim()) throw new Refusal('It is empty.');
  if (isJson(text) || /\.json$/i.test(name)) return { name, json: jsonOf(text.replace(/\r\n?/g, '\n')) };
  if (/^<\?xml/.test(start) && !/<html/i.test(start)) {
    const heroLab = start.includes('Hero Lab');
    throw new Refusal(
      heroLab
        ? 'It is Hero Lab’s XML output. Import the .por file, or its text output.'
        : 'It is XML, which cannot be imported.',
    );
  }
  const isHtml =
    /\.html?$/i.test(name) || /^<(?:!doctype|\?xml|html|head|body|meta|table|div|p|h\d|ol)\b/i.test(start);
  return {
    name,
    text: isHtml
      ? textOfHtml(text)
      : withPlainLineEnds(text.includes('\n<table') ? withTablesAsText(text) : text),
  };
}

export async function openFile(name: string, bytes: Uint8Array): Promise<Content> {
  checkSize(bytes.length);
  if (isZip(bytes)) return openZip(name, bytes);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const [, other] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (other) throw new Refusal(other);
  return openText(name, decoded(bytes));
}
