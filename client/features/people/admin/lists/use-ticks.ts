import { useState } from 'react';
import type { PeopleSelectionInput } from '#generated/bulk-actions.ts';

export interface Ticks {
  count: number;
  isEveryone: boolean;
  selection: PeopleSelectionInput;
  has: (id: string) => boolean;
  set: (ids: string[], isTicked: boolean) => void;
  tickEveryone: () => void;
  clear: () => void;
}

interface Shown {
  /** Everyone who matches, on any page. */
  matching: PeopleSelectionInput;
  totalCount: number;
  pageIds: string[];
}

/** Ticks last from page to page, and end with the search or rules that they were made under. */
export function useTicks({ matching, totalCount, pageIds }: Shown): Ticks {
  const key = JSON.stringify(matching);
  const [ticked, setTicked] = useState<string[] | 'everyone'>([]);
  const [madeUnder, setMadeUnder] = useState(key);
  if (madeUnder !== key) {
    setMadeUnder(key);
    setTicked([]);
  }
  const isEveryone = ticked === 'everyone';
  const ids = isEveryone ? pageIds : ticked;
  return {
    isEveryone,
    count: isEveryone ? totalCount : ids.length,
    selection: isEveryone ? matching : { personIds: ids },
    has: (id) => ids.includes(id),
    set: (changed, isTicked) => setTicked([...ids.filter((id) => !changed.includes(id)), ...(isTicked ? changed : [])]),
    tickEveryone: () => setTicked('everyone'),
    clear: () => setTicked([]),
  };
}
