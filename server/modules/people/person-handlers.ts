import { imageDataUrl } from '#modules/media';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spellCustomValue } from './custom-values.ts';
import { CustomField } from './entities/custom-field.ts';
import { HistoryEntry } from './entities/history-entry.ts';
import { Person } from './entities/person.ts';
import { customValuesOf } from './queries/custom-fields.ts';
import { TIMELINE_LENGTH } from './queries/handlers.ts';
import { spellSetAside } from './queries/merge-plan.ts';
import { happeningTitle } from './wording.ts';

const history: PersonHandler = {
  ...personRows('person_milestone', { scope: 'admin:people', exported: [] }),
  export: async ({ db }, personId) => ({
    personMilestone: await db.query<unknown>(
      `SELECT created_at AS "createdAt", happening - 'customSetAside' AS happening FROM person_milestone
       WHERE person_id = $1 ORDER BY created_at`,
      [personId],
    ),
  }),
  async timeline(ctx, personId) {
    const rows = await ctx.db.find(HistoryEntry, {
      where: { personId },
      order: { createdAt: 'DESC' },
      take: TIMELINE_LENGTH,
    });
    return Promise.all(
      rows.map(async ({ id, createdAt, happening }) => ({
        id,
        at: createdAt,
        title: happeningTitle(happening),
        detail: happening.kind === 'merge' ? (await spellSetAside(ctx, happening)).join('\n') || null : null,
      })),
    );
  },
};

/** They are on the person's own row. With no scope, they stay out of the download while the link is held for any. */
const details: PersonHandler = {
  columns: [],
  merge: () => Promise.resolve(),
  erase: () => Promise.resolve(),
  async export(ctx, id) {
    const { db, language } = ctx;
    const person = await db.findOneByOrFail(Person, { id });
    const { allergies, medicalNotes, backgroundCheckedOn, backgroundCheckExpiresOn } = person;
    const fields = await db.find(CustomField, { where: { audience: 'self' }, order: { createdAt: 'ASC' } });
    return {
      personDetails: {
        ...{ allergies, medicalNotes, backgroundCheckedOn, backgroundCheckExpiresOn },
        photoUrl: await imageDataUrl(ctx, person.photoId),
        customValues: customValuesOf(person, fields).map(({ field, value }) => ({
          name: inLanguage(field.name, language),
          value: spellCustomValue(field, value, language),
        })),
      },
    };
  },
};

const holds: PersonHandler = {
  ...personRows('record_hold', { exported: [] }),
  /** A deleted donor's statement must not go to an address that was never confirmed. */
  async erase({ db }, personId) {
    await db.query(
      "DELETE FROM record_hold WHERE person_id = $1 AND (scope <> 'admin:giving' OR kind IN ('account', 'signIn', 'phone'))",
      [personId],
    );
  },
};

export const personHandlers: PersonHandler[] = [
  personRows('consent', {
    scope: 'admin:people',
    exported: ['created_at', 'channel', 'address', 'is_granted', 'source', 'note', 'given_on'],
  }),
  history,
  details,
  holds,
  // Notes are staff's own words and often speak of others too, so no download has them.
  personRows('person_note', { exported: [] }),
  personRows('person_distinction', { exported: [] }),
  personRows('person_distinction', { exported: [], column: 'other_id' }),
];
