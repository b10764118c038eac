import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { Fund } from '../entities/fund.ts';

export const loadFund = loaderById(Fund);

export function allFunds({ db }: Context): Promise<Fund[]> {
  return db.find(Fund, { order: { position: 'ASC' } });
}

/** Those that a donor may choose, the default first. */
export function openFunds({ db }: Context): Promise<Fund[]> {
  return db.find(Fund, { where: { status: 'open' }, order: { position: 'ASC' } });
}
