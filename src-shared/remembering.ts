/** Asks at most once, however often the answer is needed. */
export function lazily<Value>(work: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => (known ??= [work()])[0];
}

/** Reads each wording once, for cells that recur hundreds of times. Those that read alike share the value. */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => (known.has(text) ? known : known.set(text, read(text))).get(text) as Value;
}

/** Answers the same question twice running with one piece of work. Its terms are compared by identity. */
export function rememberingLast<Terms extends unknown[], Value>(
  work: (...terms: Terms) => Value,
): (...terms: Terms) => Value {
  let last: { terms: Terms; value: Value } | undefined;
  return (...terms) => {
    if (!last?.terms.every((term, index) => term === terms[index])) last = { terms, value: work(...terms) };
    return last.value;
  };
}
