import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { BibleReaderQuery } from '#generated/bible-reader.ts';
import { readStoredObject, store } from '#shared/storage.ts';
import { useHydrated } from '#shared/use-hydrated.ts';

export type Lookup = NonNullable<BibleReaderQuery['bibleLookup']>;
export type Chapter = NonNullable<Lookup['chapter']>;

type Changes = Partial<Record<'passage' | 'q' | 'words' | 'bible' | 'both', string | null>>;

export interface ReaderAddress {
  /** What was typed. Its verse numbers are those of the Bible on screen. */
  typed: string | null;
  /** From a link. Without `bible`, its verse numbers are the standard ones. */
  passage: string | null;
  bible: string | null;
  both: boolean;
  asWords: boolean;
  isOpen: boolean;
  /** Keeps the translation and the side-by-side view. */
  linkTo: (changes: Changes) => string;
}

export function useReaderAddress(): ReaderAddress {
  const [params] = useSearchParams();
  const get = (name: keyof Changes): string | null => params.get(name)?.trim().slice(0, 200) || null;
  return {
    typed: get('q'),
    passage: get('passage'),
    bible: get('bible'),
    both: Boolean(get('both')),
    asWords: Boolean(get('words')),
    isOpen: Boolean(get('q') ?? get('passage')),
    linkTo(changes) {
      const entries = Object.entries({ ...changes, bible: get('bible'), both: get('both'), ...changes });
      return `/study?${new URLSearchParams(entries.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString()}`;
    },
  };
}

/** A choice of the reader's that this device remembers. */
export function useReaderChoice(name: 'size' | 'en' | 'es'): [string | undefined, (value: string) => void] {
  const isHydrated = useHydrated();
  const [choices, setChoices] = useState(() => readStoredObject('reader'));
  const choice = choices[name];
  function choose(value: string): void {
    const next = { ...readStoredObject('reader'), [name]: value };
    store('reader', JSON.stringify(next));
    setChoices(next);
  }
  return [isHydrated && typeof choice === 'string' ? choice : undefined, choose];
}
