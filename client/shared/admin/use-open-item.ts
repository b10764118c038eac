import { useState } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';

/** The item whose dialog is open lives in the address as `?edit=`, so that other pages can link to it. */
export function useOpenItem(): [id: string | null, open: (id: string | null) => void] {
  const { get, set, page } = useListParams();
  return [get('edit'), (edit) => set({ edit, after: page.after, before: page.before })];
}

/** Keeps a dialog and its typing on screen when the open item is deleted elsewhere. */
export function useLastKnown<Item extends { id: string }>(openId: string | null, item?: Item | null): Item | undefined {
  const [known, setKnown] = useState(item);
  if (item && item !== known) setKnown(item);
  return item ?? (known?.id === openId ? known : undefined);
}
