/** `toLocaleString` can build a formatter on every call, and nearly every line of the log has a plural. */
const grouped = new Intl.NumberFormat('en');

export const plural = (count: number, noun: string): string =>
  `${count < 1000 ? count : grouped.format(count)} ${noun}${count === 1 ? '' : 's'}`;

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const and = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const allOf = (items: readonly string[]): string => and.format(items);
export const oneOf = (items: readonly string[]): string => or.format(items);

/** The form in which names are compared: without case, accents or apostrophes. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase();

/** A spell level: "0", "1st", "2nd". */
export const ordinal = (level: number): string =>
  level === 0 ? '0' : `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}`;
