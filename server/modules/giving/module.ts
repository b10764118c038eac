import type { Module } from '../../platform/module.ts';
import { translatedTable } from '../../platform/translated-table.ts';
import { BatchEntry } from './batches/batch-entry.ts';
import { BatchEntryFieldsResolver, BatchFieldsResolver } from './batches/batch-fields.ts';
import { BatchResolver } from './batches/batch-resolvers.ts';
import { DonorResolver, PersonGivingResolver } from './donors/donor-resolvers.ts';
import { Batch } from './entities/batch.ts';
import { Correction } from './entities/correction.ts';
import { DayTotal } from './entities/day-total.ts';
import { Fund } from './entities/fund.ts';
import { Gift } from './entities/gift.ts';
import { LedgerLine } from './entities/ledger-line.ts';
import { FundResolver } from './graphql/funds.ts';
import { FundAmountResolver, GiftFieldsResolver } from './graphql/gift-fields.ts';
import { GiftResolver } from './graphql/gifts.ts';
import { giftImporter } from './importing/gift-importer.ts';
import { importGiftsCommand } from './importing/import-command.ts';
import { GiftImport, ImportedRow } from './importing/import-entities.ts';
import { GiftImportResolver } from './importing/import-resolvers.ts';
import { accountGifts, personHandlers } from './person-handlers.ts';
import { PledgeResolver } from './pledges/pledge-resolvers.ts';
import { Pledge } from './pledges/pledge.ts';
import { giftsExportRoute } from './reports/export-route.ts';
import { ReportResolver } from './reports/report-resolvers.ts';
import { plantStartingFunds } from './starting-funds.ts';

export const giving: Module = {
  entities: [Fund, Gift, Correction, LedgerLine, DayTotal, Batch, BatchEntry, Pledge, GiftImport, ImportedRow],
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
    GiftImportResolver,
  ],
  jobs: [giftImporter.job, giftImporter.sweep],
  routes: giftsExportRoute,
  commands: importGiftsCommand,
  accountData: accountGifts,
  personHandlers,
  seed: { name: 'funds', plant: plantStartingFunds },
  translations: [
    translatedTable(Fund, {
      scope: 'admin:giving',
      kind: { en: 'Fund', es: 'Fondo' },
      columns: { name: { en: 'Name', es: 'Nombre' }, description: { en: 'Description', es: 'Descripción' } },
      name: ({ name }) => name,
      adminPath: ({ id }) => `/admin/giving/funds?edit=${id}`,
      isRetired: ({ status }) => status === 'closed',
    }),
  ],
};
