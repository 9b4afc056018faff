/** Asks at most once, however often the answer is needed. */
export function lazily<Value>(work: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => (known ??= [work()])[0];
}
