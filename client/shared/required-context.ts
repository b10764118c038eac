import { createContext, useContext, type Context } from 'react';

/** A context whose hook fails loudly outside its provider. */
export function requiredContext<Value>(name: string): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = useContext(context);
    if (value === undefined) throw new Error(`No ${name} provider`);
    return value;
  }
  return [context, useValue];
}
