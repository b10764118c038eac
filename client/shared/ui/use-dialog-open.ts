import { useSyncExternalStore } from 'react';

function onDialogChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/** Whether any dialog or the phone's menu is open. What opens by itself waits for that to end. */
export function useDialogOpen(): boolean {
  return useSyncExternalStore(
    onDialogChange,
    () => document.querySelector('dialog[open]') !== null,
    () => false,
  );
}
