/**
 * A parser and a formatter for each field of a spell; each parser reads back what its formatter writes.
 *
 * A parser returns undefined for text that it does not understand, and null for text which says that the field is
 * left out: "none", or "standard action" for a casting time.
 */
export { formatAmount, parseAmount } from './amount';
export {
  formatAim,
  formatCastingTime,
  formatComponents,
  formatLevels,
  formatRange,
  formatSave,
  parseAim,
  parseCastingTime,
  parseComponents,
  parseLevels,
  parseRange,
  parseSave,
} from './fields';
export { parseImposed } from './imposed';
