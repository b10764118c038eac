import type { Context } from '#platform/context.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import type { DatesChange, KindHooks } from './kinds.ts';
import { datesOfEvent } from './queries/dates.ts';

/** Adding the missing language is not a move. */
export function isAnotherPlace(before: Translation, after: Translation): boolean {
  if (!inLanguage(before, 'en')) return Boolean(inLanguage(after, 'en'));
  return LANGUAGES.some((language) => before[language] && before[language] !== after[language]);
}

/** For a kind that treats a new place for the whole event as a move of each date that has no place of its own. */
export function placeAsMove(datesChanged: (tx: Context, change: DatesChange) => Promise<void>): KindHooks['updated'] {
  return async (tx, before, event) => {
    if (!isAnotherPlace(before.place, event.place)) return;
    const dates = (await datesOfEvent(tx, event.id)).filter(
      ({ place, cancelledAt }) => !cancelledAt && !inLanguage(place, 'en'),
    );
    await datesChanged(tx, {
      event,
      moved: dates.map((date) => ({ before: date, after: date })),
      cancelled: [],
      restored: [],
    });
  };
}
