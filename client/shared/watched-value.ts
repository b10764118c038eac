import { useSyncExternalStore } from 'react';

/** A value that lives outside React: its hook and its setter. The server always sees the first value. */
export function watchedValue<Value>(first: Value): [() => Value, (value: Value) => void] {
  const listeners = new Set<() => void>();
  let current = first;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function useValue(): Value {
    return useSyncExternalStore(
      subscribe,
      () => current,
      () => first,
    );
  }
  function setValue(value: Value): void {
    current = value;
    listeners.forEach((listener) => listener());
  }
  return [useValue, setValue];
}
