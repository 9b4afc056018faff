const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** From 2024-03-01, which without a time would be read as Greenwich's. */
export const dayText = (day: string): string => DAY.format(new Date(`${day}T12:00`));

export const momentText = (at: string): string => MOMENT.format(new Date(at));
