/** Bounds on what the GM can enter, each far above real use. */
export const LIMITS = {
  nameLength: 80,
  textLength: 10_000,
  lineLength: 12_000,
  scriptBytes: 50e6,
  targets: 100,
  dice: 200,
  sides: 1000,
  tableRows: 10_000,
  classLevel: 60,
  spellLevel: 20,
  number: 9999,
  seconds: 100 * 365 * 86_400,
} as const;
