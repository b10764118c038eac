import { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { isId, line, type OptionalString, type Validator } from '#platform/input.ts';
import { givingErrors } from '../errors.ts';
import { allFunds } from '../queries/funds.ts';

/** Reads the id of a fund that takes new gifts. `kept` may be closed, so that an old row can still be edited. */
export async function usableFund(ctx: Context, kept?: string): Promise<Validator<OptionalString, string>> {
  const funds = await allFunds(ctx);
  return (given) => {
    const wanted = line(36)(given);
    const { id, status } = found(funds.find((fund) => fund.id === wanted));
    if (status === 'closed' && id !== kept) throw givingErrors.FUND_IS_CLOSED();
    return id;
  };
}

/** Locks the person against a merge or an erasure until the transaction ends. */
export async function holdDonor({ db }: Context, id: string, field = 'personId'): Promise<Person> {
  return found(
    isId(id) ? await db.findOne(Person, { where: { id }, withDeleted: true, lock: { mode: 'for_key_share' } }) : null,
    field,
  );
}
