import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { giftPayments } from './actions/follow-payment.ts';
import { notifyOfEnd, stopGiftsOfTheDead } from './actions/recurring.ts';
import { seedSettings } from './actions/settings.ts';
import { Charge } from './entities/charge.ts';
import { OnlineGift } from './entities/online-gift.ts';
import { GivingSettings } from './entities/settings.ts';
import { OnlineGivingResolver } from './graphql/giving.ts';
import { OwnGivingResolver, ViewerGivingResolver } from './graphql/history.ts';
import { OnlineOfficeResolver } from './graphql/office.ts';
import { RecurringGiftResolver } from './graphql/recurring.ts';
import { GivingSettingsResolver } from './graphql/settings.ts';
import { onlineGiftsOfPerson, stopGiftsOfAccount, unlinkedRecurringGifts } from './person-handler.ts';

export { countFailingGifts, countRecentFailures } from './queries/office-lists.ts';

const PAGE_NAME = { en: 'Ways to give', es: 'Formas de donar' };

export const onlineGiving: Module = {
  entities: [GivingSettings, OnlineGift, Charge],
  resolvers: [
    GivingSettingsResolver,
    OnlineGivingResolver,
    RecurringGiftResolver,
    OwnGivingResolver,
    ViewerGivingResolver,
    OnlineOfficeResolver,
  ],
  jobs: [giftPayments, notifyOfEnd, stopGiftsOfTheDead],
  personHandlers: [onlineGiftsOfPerson],
  accountData: unlinkedRecurringGifts,
  beforeAccountDeletion: stopGiftsOfAccount,
  listedPages: () => [{ path: '/give' }],
  seed: { name: 'giving-settings', run: seedSettings },
  translations: [
    translatedTable(GivingSettings, {
      scope: 'admin:giving',
      kind: { en: 'Giving page', es: 'Página de donativos' },
      columns: {
        inPerson: { en: 'In person', es: 'En persona' },
        byMail: { en: 'By mail', es: 'Por correo' },
        otherWays: { en: 'More ways', es: 'Más formas' },
      },
      name: () => PAGE_NAME,
      adminPath: () => '/admin/giving/settings',
      reword: null,
    }),
  ],
};
