import { messageOf } from '../../words/errors';
import { IMPORT_LIMITS, Refusal, refuseOver } from '../findings';
import { squeezed } from '../text';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isJson = (text: string): boolean =>
  /^\s*(?:\{\s*["}]|\[\s*(?:[{"\]]|\[\s*[[{"\d]))/.test(text.slice(0, 2000));

/** Counted on the text, so that nothing is built from a file that is too deep or too long. */
function checkShape(text: string): void {
  let [depth, values, quoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === '\\') at++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === ',') refuseOver(++values, IMPORT_LIMITS.cells, 'values');
    else if (character === '{' || character === '[')
      refuseOver(++depth, IMPORT_LIMITS.jsonDepth, 'levels of nesting');
    else if (character === '}' || character === ']') depth--;
  }
}

/** One value, or a value on each line as in Foundry's packs. */
export function jsonOf(text: string): unknown {
  checkShape(text);
  const byLine = /^\{.*\}[ \t]*\n\s*\{/.test(text);
  try {
    return JSON.parse(byLine ? `[${text.trim().replace(/\}[ \t]*\n(?=\s*\{)/g, '},\n')}]` : text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && ` on line ${text.slice(0, Number(position)).split('\n').length}`;
    throw new Refusal(
      `It is JSON with a mistake${line ?? ''}, or cut short (${squeezed(messageOf(error))}).`,
    );
  }
}
