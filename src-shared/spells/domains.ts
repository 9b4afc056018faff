import text from '../../resources/spells/domains.txt?raw';
import { d20Of, type Edition } from '../campaign/edition';
import { readDomainFile, type Domain } from './notation/domain-file';

export type { Domain };

const domains: Partial<Record<Edition, readonly Domain[]>> = {};

/** The cleric domains of the edition's core rules, by name. */
export function domainsOf(edition: Edition): readonly Domain[] {
  return (domains[edition] ??= readDomainFile(text, d20Of(edition)));
}
