import { dequal } from 'dequal';

/** Hands back the last value while the new one is equal to it, so that nothing which reads it runs again. */
export function steady<Value>(): (value: Value) => Value {
  let last: Value;
  return (value) => (dequal(value, last) ? last : (last = value));
}
