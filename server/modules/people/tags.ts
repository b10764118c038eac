import { fold } from '#platform/text/fold.ts';

/** Each tag once, in the spelling that the church already uses, so that "choir" and "Choir" are one tag. */
export function unifyTags(tags: string[], inUse: string[] = []): string[] {
  const spellings = new Map([...inUse, ...tags].reverse().map((tag) => [fold(tag), tag]));
  return [...new Set(tags.map((tag) => spellings.get(fold(tag)) ?? tag))];
}

/** Forms and spreadsheets list tags with these separators, so no tag can hold one. */
export const splitTags = (text: string): string[] => text.split(/[,;]/).flatMap((tag) => tag.trim() || []);
