import { In } from 'typeorm';
import { defineLoader, type Loader } from '../../../platform/loaders.ts';
import { SecondFactor } from '../entities/second-factor.ts';

export const enrolledFactor: Loader<SecondFactor | null> = defineLoader(async ({ db }, accountIds) => {
  const factors = await db.findBy(SecondFactor, { accountId: In(accountIds), isEnrolled: true });
  return accountIds.map((id) => factors.find(({ accountId }) => accountId === id) ?? null);
});
