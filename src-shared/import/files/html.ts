import { Parser } from 'htmlparser2';
import { IMPORT_LIMITS, refuseOver } from '../findings';

const UNSEEN = new Set(['script', 'style', 'title', 'template', 'nav']);
const BLOCK = /^(?:p|div|br|hr|li|dt|dd|tr|table|caption|h[1-6]|section|article|blockquote|pre)$/;

/** The text that a browser would copy: a line for each block, and tabs between cells. */
export function textOfHtml(html: string): string {
  const parts: string[] = [];
  const lists: (number | undefined)[] = [];
  let [depth, unseen, inCell] = [0, 0, 0];
  const isCell = (name: string): boolean => name === 'td' || name === 'th';
  const part = (name: string): void =>
    void (BLOCK.test(name) && parts.push(inCell > 0 && name !== 'tr' ? ' ' : '\n'));
  new Parser({
    onopentag(name, { start }) {
      refuseOver(++depth, IMPORT_LIMITS.htmlDepth, 'levels of nesting');
      if (UNSEEN.has(name)) unseen++;
      if (isCell(name)) inCell++;
      if (name === 'ol' || name === 'ul') lists.push(name === 'ol' ? Number(start) || 1 : undefined);
      part(name);
      const number = name === 'li' ? lists.at(-1) : undefined;
      if (number === undefined) return;
      parts.push(`${number}. `);
      lists.splice(-1, 1, number + 1);
    },
    onclosetag(name) {
      depth--;
      if (UNSEEN.has(name)) unseen--;
      if (name === 'ol' || name === 'ul') lists.pop();
      if (isCell(name)) parts.push((inCell--, '\t'));
      part(name);
    },
    ontext: (text) => void (unseen === 0 && parts.push(text.replace(/\s+/g, ' '))),
  }).end(html);
  return parts
    .join('')
    .split('\n')
    .map((line) => line.trimEnd().replace(/^ +/, ''))
    .filter(Boolean)
    .join('\n');
}
