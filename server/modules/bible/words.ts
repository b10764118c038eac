import { fold } from '#platform/text/fold.ts';

/** What a search compares: words without case, accents or punctuation. */
export const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\d]+/gu) ?? [];
