import { placeAsMove } from '#modules/events';
import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { remindBuyers } from './actions/confirm.ts';
import { buyerNames, followDates } from './actions/follow-dates.ts';
import { copyMenu } from './actions/menu.ts';
import { platePayments } from './actions/payment.ts';
import { Menu, MenuItem } from './entities/menu.ts';
import { Order } from './entities/order.ts';
import { Counter, FishFryPhoto, PaperTotals } from './entities/record.ts';
import { AdminOrderFields, FishFryFields, FishFryPhotoFields } from './graphql/archive-fields.ts';
import { ArchiveResolver } from './graphql/archive.ts';
import { CounterResolver } from './graphql/counter.ts';
import { OrderFields, OrderingResolver, OwnOrdersResolver } from './graphql/ordering.ts';
import { accountOrders, orderHandler } from './person-handler.ts';
import { seedFishFry } from './samples.ts';

export const fishFry: Module = {
  eventKinds: {
    fishFry: {
      datesChanged: followDates,
      audience: buyerNames,
      updated: placeAsMove(followDates),
      copied: copyMenu,
    },
  },
  entities: [Menu, MenuItem, Order, PaperTotals, Counter, FishFryPhoto],
  resolvers: [
    OrderFields,
    OrderingResolver,
    OwnOrdersResolver,
    CounterResolver,
    FishFryFields,
    FishFryPhotoFields,
    AdminOrderFields,
    ArchiveResolver,
  ],
  jobs: [platePayments],
  remind: remindBuyers,
  personHandlers: [orderHandler],
  accountData: accountOrders,
  seed: { name: 'fish-fry', run: seedFishFry },
  translations: [
    translatedTable(MenuItem, {
      scope: 'admin:events',
      kind: { en: 'Fish fry menu', es: 'Menú del pescado frito' },
      columns: { name: { en: 'Name', es: 'Nombre' }, description: { en: 'Comes with', es: 'Incluye' } },
      name: ({ name }) => name,
      adminPath: ({ eventId }) => `/admin/fish-fry-archive/${eventId}?tab=menu`,
    }),
  ],
};
