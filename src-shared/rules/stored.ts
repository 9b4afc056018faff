/** A value as the journal will give it back: a deep copy without undefined fields, equal to itself later. */
export const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;
