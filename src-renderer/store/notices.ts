/** What the GM is told about her files. */
import { plural } from '@shared/words/english';

/** Worded last, since a campaign that comes from its journal has no name until it has been read. */
export type Notice = (title: string) => string;

export const NEEDS_UPDATE = 'Update Spell Ledger to play on.';
export const NEWER_JOURNAL = `The journal was written by a newer version. ${NEEDS_UPDATE}`;
export const PLAYED_ELSEWHERE = 'This campaign was also played elsewhere. Reload, and both will be kept.';
export const DELETED_ELSEWHERE =
  'This campaign was deleted elsewhere. Reload, and what you played here will be kept.';

const TRY_A_COPY = 'A dated copy may hold what is missing: type “files”, and look under Dated copies.';

const whatSurvives = (stranded: number): string =>
  stranded === 0
    ? 'Every whole record is still in the campaign.'
    : `The campaign opens up to the gap; ${plural(stranded, 'later record')} ${stranded === 1 ? 'stays' : 'stay'} in that file. ${TRY_A_COPY}`;

export const notices = {
  diverged: (title: string) =>
    `There are two histories of ${title}, played in different places. Both are kept, as separate campaigns.`,
  outlived: (title: string) =>
    `Elsewhere, ${title} was deleted. It has been played further here, so it is kept.`,
  readOnly: (reason: string) => (title: string) => `The journal of ${title} is read-only. ${reason}`,
  damaged: (line: number, path: string, stranded: number) => (title: string) =>
    `The journal of ${title} was damaged at line ${line}, and is kept unchanged as ${path}. ${whatSurvives(stranded)}`,
  damagedFile: (name: string, line: number, stranded: number) =>
    `${name} is damaged at line ${line}. ${stranded > 0 ? whatSurvives(stranded) : 'It opens up to there. Its last action, and anything played after it, is lost from this file.'}`,
  unread: (reason: string) => (title: string) => `The journal of ${title} could not be brought in. ${reason}`,
};
