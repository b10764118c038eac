// Signing up for another, for every ministry that takes sign-ups.
import type { SelectQueryBuilder } from 'typeorm';
import { actFor, actingOn, helpedPerson, recordAct } from '#modules/family';
import { personName } from '#modules/people';
import { spokenStart } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Participant, Signup } from './entities/signup.ts';
import type { Roster } from './roster.ts';

/** The sign-up is the person's own in every way, as if they had made it signed in. */
export async function helpedParticipant(ctx: Context, forPersonId: string): Promise<Participant> {
  const person = await helpedPerson(ctx, await actFor(ctx, forPersonId));
  const { personId, accountId, email, phone, language } = person;
  const texts = phone && !email ? 'on' : 'off';
  return { source: 'member', personId, accountId, name: personName(person), email, phone, language, texts };
}

/** As `ownSignups`, for the person whom the caller helps. */
export async function helpedSignups<Row extends Signup>(
  ctx: Context,
  entity: new () => Row,
  forPersonId: string,
): Promise<SelectQueryBuilder<Row>> {
  const { personId } = await actFor(ctx, forPersonId);
  return ctx.db
    .createQueryBuilder(entity, 'signup')
    .where("signup.person_id = :personId AND signup.source <> 'guest' AND signup.status <> 'cancelled'", { personId });
}

const ACTS = {
  made: { en: 'Signed up', es: 'Hizo la inscripción' },
  changed: { en: 'Changed the sign-up', es: 'Cambió la inscripción' },
  cancelled: { en: 'Canceled the sign-up', es: 'Canceló la inscripción' },
} satisfies Record<string, Bilingual>;

const PEOPLE = { en: ['person', 'people'], es: ['persona', 'personas'] } as const;

/** For the person to see, when the caller is their relative. */
export async function recordSignupAct(
  tx: Context,
  { title, date }: Pick<Roster, 'title' | 'date'>,
  signup: Pick<Signup, 'personId' | 'partySize'>,
  act: keyof typeof ACTS,
): Promise<void> {
  const relative = actingOn(tx, signup);
  if (!relative) return;
  const { partySize } = signup;
  await recordAct(
    tx,
    relative.id,
    inEachLanguage((language) => `${ACTS[act][language]}: ${inLanguage(title, language)}`),
    inEachLanguage((language) => {
      const party = `${partySize} ${PEOPLE[language][partySize === 1 ? 0 : 1]}`;
      return date ? `${party} · ${spokenStart(date, language)}` : party;
    }),
  );
}
