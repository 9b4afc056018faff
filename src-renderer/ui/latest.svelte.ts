import { from, type ObservableInput } from 'rxjs';

export interface Latest<Value> {
  /** The last value that arrived. It stays while a newer source is still at work, so nothing flickers. */
  readonly value: Value | undefined;
  /** The value is from the present source. */
  readonly fresh: boolean;
  readonly error: string | undefined;
}

/** Follows the promise or observable that `source` makes, and starts again whenever what it read changes. */
export function latest<Value>(source: () => ObservableInput<Value> | undefined): Latest<Value> {
  const input = $derived.by(source);
  let result = $state.raw<{ input?: unknown; value?: Value; error?: string }>({});
  $effect(() => {
    const following = input;
    if (!following) return void (result = {});
    const subscription = from(following).subscribe({
      next: (value) => (result = { input: following, value }),
      error: (error: Error) => (result = { input: following, error: error.message }),
    });
    return () => subscription.unsubscribe();
  });
  return {
    get value() {
      return result.value;
    },
    get fresh() {
      return result.input === input;
    },
    get error() {
      return result.error;
    },
  };
}
