import { listedPeople } from '#modules/directory';
import { loadImage, type Image } from '#modules/media';
import { personName, spellBirthDate } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { printingErrors } from '../errors.ts';
import { hasChosenPeople, type Order } from '../order.ts';
import { sift, type Plan } from '../plan.ts';
import { addressLines, chosenPeople, homesOf, isNameless, noLongerHere, NOT_AN_ADULT, type Chosen } from './people.ts';

export interface Card {
  name: string;
  photo: Image | null;
  lines: string[];
}

interface Cards extends Pick<Plan, 'leftOut'> {
  people: Chosen[];
  cardOf: (person: Chosen) => Promise<Card>;
}

const BIRTHDAY = { en: 'Birthday', es: 'Cumpleaños' };

/** Whoever listed themselves shows only what they share, in any edition that is handed out. */
export async function directoryCards(ctx: Context, order: Order): Promise<Cards> {
  const { edition } = order;
  const { language } = ctx;
  if (edition === 'agreed' && !hasChosenPeople(order)) throw printingErrors.PRINT_NEEDS_LIST('people');
  const listed = edition === 'office' ? undefined : await listedPeople(ctx);
  const { kept: people, leftOut } = sift(await chosenPeople(ctx, order), {
    ...noLongerHere(order),
    ...NOT_AN_ADULT,
    notListed: ({ id }) => edition === 'listed' && !listed?.has(id),
    noName: (person) => isNameless(person) && !listed?.has(person.id),
  });
  const homes = await homesOf(ctx, people);

  async function cardOf(person: Chosen): Promise<Card> {
    const entry = await listed?.get(person.id)?.();
    const { name, phone, email } = entry ?? person;
    // An entry's address is one line, which breaks after its street.
    const address = entry
      ? (entry.address?.split(/, (?=[^,]+, [^,]+$)/) ?? [])
      : addressLines(homes.get(person.householdId));
    const birthday = entry?.birthday && `${BIRTHDAY[language]}: ${spellBirthDate(entry.birthday, language)}`;
    return {
      name: name === personName(person) ? person.name : name,
      photo: entry ? entry.photo : person.photoId ? await loadImage(ctx, person.photoId) : null,
      lines: [...address, phone && shownPhone(phone), email, birthday].flatMap((line) => line ?? []),
    };
  }
  return { people, leftOut, cardOf };
}
