import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import type { PersonHandler } from '#platform/person-handler.ts';
import { moveAttendance } from './actions/attendance.ts';
import { cancelSignup, fillPlaces, saveSignup } from './actions/places.ts';
import { Attendance } from './entities/attendance.ts';
import { rosterIdOf, Signup } from './entities/signup.ts';
import { ACTIVE } from './queries/signups.ts';
import { lockAnySignup, signupKinds, type SignupKind } from './roster.ts';

const NAMELESS = { name: '', email: null, phone: null, message: null, personId: null, accountId: null };

/** Of two places on one roster, the one that was made signed in stays, so that its holder can still give it up. */
async function joinPlaces(tx: Context, kind: SignupKind, personId: string): Promise<void> {
  const order = { accountId: { direction: 'ASC', nulls: 'LAST' }, turn: 'ASC' } as const;
  const signups = await tx.db.find(kind.entity, { where: { personId, ...ACTIVE }, order });
  for (const extra of signups) {
    const kept = signups.find((each) => rosterIdOf(each) === rosterIdOf(extra));
    if (!kept || kept === extra) continue;
    const roster = await kind.lock(tx, rosterIdOf(kept));
    await moveAttendance(tx, 'signup_id', extra.id, kept.id);
    await tx.db.delete(Signup, { id: extra.id });
    const status = extra.status === 'confirmed' ? extra.status : kept.status;
    await saveSignup(tx, kept, { ...kind.merged?.(kept, extra), status, turn: Math.min(kept.turn, extra.turn) });
    await fillPlaces(tx, roster);
  }
}

export const personHandler: PersonHandler = {
  columns: ['signup.person_id', 'attendance.person_id'],
  scope: 'admin:events',
  async merge(tx, fromId, intoId) {
    await moveAttendance(tx, 'person_id', fromId, intoId);
    await tx.db.update(Signup, { personId: fromId }, { personId: intoId });
    for (const kind of signupKinds(tx)) if (kind.merged) await joinPlaces(tx, kind, intoId);
  },
  async readdress({ db }, personId, { kind, replaced, address }) {
    await db.update(Signup, { personId, [kind]: Any(replaced) }, { [kind]: address });
  },
  /** Their coming places go to the waitlist. */
  async erase(tx, personId) {
    await tx.db.delete(Attendance, { personId });
    for (const { id } of await tx.db.findBy(Signup, { personId })) {
      const { roster, signup } = await lockAnySignup(tx, id);
      await saveSignup(tx, signup, { ...NAMELESS, ...roster.kind.erased });
      if (roster.date) await cancelSignup(tx, roster, signup, 'byOffice');
      if (!roster.kind.erased) await tx.db.delete(Signup, { id });
    }
  },
  async export(ctx, personId, held) {
    const sections = {};
    for (const kind of signupKinds(ctx)) Object.assign(sections, await kind.export(ctx, personId, held));
    return sections;
  },
  async timeline(ctx, personId) {
    return (
      await Promise.all(signupKinds(ctx).map(async (kind) => (await kind.timeline?.(ctx, personId)) ?? []))
    ).flat();
  },
};
