import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { Milestone } from './entities/milestone.ts';
import { TIMELINE_LENGTH } from './queries/handlers.ts';
import { describeSetAside, happeningTitle } from './wording.ts';

const milestones = personRows('person_milestone', {
  scope: 'admin:people',
  exported: ['created_at', 'happening'],
  async timeline({ db, language }, personId) {
    const rows = await db.find(Milestone, { where: { personId }, order: { createdAt: 'DESC' }, take: TIMELINE_LENGTH });
    return rows.map(({ id, createdAt, happening }) => ({
      id,
      at: createdAt,
      title: happeningTitle(happening),
      detail:
        happening.kind === 'merge'
          ? happening.setAside.map((each) => describeSetAside(each, language)).join('\n') || null
          : null,
    }));
  },
});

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
    exported: ['created_at', 'channel', 'address', 'is_granted', 'source'],
  }),
  milestones,
  holds,
  // Notes are staff's own words and often speak of others too, so no download has them.
  personRows('person_note', { exported: [] }),
  personRows('person_distinction', { exported: [] }),
  personRows('person_distinction', { exported: [], column: 'other_id' }),
];
