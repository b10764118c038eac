import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { updateFund } from './actions/funds.ts';
import { BatchEntry } from './entities/batch-entry.ts';
import { Batch } from './entities/batch.ts';
import { Correction } from './entities/correction.ts';
import { DayTotal } from './entities/day-total.ts';
import { DonorTotal } from './entities/donor-total.ts';
import { Fund } from './entities/fund.ts';
import { Gift } from './entities/gift.ts';
import { LedgerLine } from './entities/ledger-line.ts';
import { Pledge } from './entities/pledge.ts';
import { BatchEntryFieldsResolver, BatchFieldsResolver } from './graphql/batch-fields.ts';
import { BatchResolver } from './graphql/batches.ts';
import { DonorResolver, PersonGivingResolver } from './graphql/donors.ts';
import { FundResolver } from './graphql/funds.ts';
import { FundAmountResolver, GiftFieldsResolver } from './graphql/gift-fields.ts';
import { GiftResolver } from './graphql/gifts.ts';
import { PledgeResolver } from './graphql/pledges.ts';
import { ReportResolver } from './graphql/reports.ts';
import { listCriteria } from './list-criteria.ts';
import { accountGifts, personHandlers } from './person-handlers.ts';
import { givingSection } from './queries/annual-report.ts';
import { giftsExportRoute } from './routes.ts';
import { seedStartingFunds } from './starting-funds.ts';

export { addCorrection, bringGiftTo, reinstateGift, reverseGift, standingShares } from './actions/correct-gift.ts';
export { eraseFormerDonors, NEW_DONOR } from './actions/donors.ts';
export { LONGEST_FUND_NAME, MOST_FUNDS } from './actions/funds.ts';
export { centsOf, recordGift, recordNewGifts, type FundShare, type NewGift } from './actions/record-gift.ts';
export { Correction } from './entities/correction.ts';
export { Fund } from './entities/fund.ts';
export { Gift, type GiftMethod } from './entities/gift.ts';
export { FIRST_GIFT_DAY, lastGiftDay, yearOf } from './gift-days.ts';
export { GivingYearType } from './graphql/donor-types.ts';
export { GiftMethodEnum } from './graphql/fund-type.ts';
export { FundAmountType } from './graphql/gift-types.ts';
export { countBatches } from './queries/batches.ts';
export { canBeDonor } from './queries/donors.ts';
export { allFunds, openFunds } from './queries/funds.ts';
export { ownerOf, type Owner } from './queries/gifts.ts';
export { fingerprintOf, standingGifts, type StandingGift } from './queries/standing-gifts.ts';
export { calendarYear, givingTotal, givingTotals, type Total } from './queries/totals.ts';

export const giving: Module = {
  entities: [Fund, Gift, Correction, LedgerLine, DayTotal, DonorTotal, Batch, BatchEntry, Pledge],
  resolvers: [
    FundResolver,
    FundAmountResolver,
    GiftResolver,
    GiftFieldsResolver,
    DonorResolver,
    PersonGivingResolver,
    BatchResolver,
    BatchFieldsResolver,
    BatchEntryFieldsResolver,
    PledgeResolver,
    ReportResolver,
  ],
  routes: giftsExportRoute,
  accountData: accountGifts,
  listCriteria,
  personHandlers,
  annualReport: [givingSection],
  seed: { name: 'funds', run: seedStartingFunds },
  translations: [
    translatedTable(Fund, {
      scope: 'admin:giving',
      kind: { en: 'Fund', es: 'Fondo' },
      columns: { name: { en: 'Name', es: 'Nombre' }, description: { en: 'Description', es: 'Descripción' } },
      name: ({ name }) => name,
      adminPath: ({ id }) => `/admin/giving/funds?edit=${id}`,
      reword: rewordWith(updateFund),
      isRetired: ({ status }) => status === 'closed',
    }),
  ],
};
