const KEY = 'ff.actingFor';

export const MYSELF = '';

/** It lasts as long as the tab, which includes a visit to the checkout. */
export function chosenPersonId(): string | null {
  try {
    return window.sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function choosePerson(personId: string): void {
  try {
    window.sessionStorage.setItem(KEY, personId);
  } catch {
    // Without storage, each form asks again.
  }
}
