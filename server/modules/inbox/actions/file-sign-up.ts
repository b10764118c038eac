import { Person, signedUp } from '#modules/people';
import { inTransaction } from '#platform/context.ts';
import { earlierItem, fileItem, fingerprintOf } from './file-item.ts';

export const fileSignUp = signedUp.handledBy((ctx, { key, startsAt, ...signUp }) =>
  inTransaction(ctx, async (tx) => {
    const fingerprint = fingerprintOf(tx, [signUp.kind, key]);
    const person = await tx.db.findOneBy(Person, { id: signUp.personId });
    if (!person || (await earlierItem(tx, fingerprint))) return;
    const { firstName, lastName, email, phone, language, wantsTexts } = person;
    const contact = { firstName, lastName, email, phone, language, wantsTexts };
    await fileItem(tx, { ...signUp, ...contact, fingerprint, startsAt: startsAt ? new Date(startsAt) : null });
  }),
);
