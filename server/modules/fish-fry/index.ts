import { placeAsMove } from '#modules/events';
import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { buyerNames, followDates } from './actions/follow-dates.ts';
import { copyMenu, rewordItem } from './actions/menu.ts';
import { remindBuyers } from './actions/remind.ts';
import { Menu, MenuItem } from './entities/menu.ts';
import { FishFryLine, FishFryOrder } from './entities/order.ts';
import { Counter, FishFryPhoto, PaperTotals } from './entities/record.ts';
import { AdminOrderFields, FishFryFields, FishFryPhotoFields } from './graphql/archive-fields.ts';
import { ArchiveResolver } from './graphql/archive.ts';
import { CounterResolver } from './graphql/counter.ts';
import { OrderFields, OrderingResolver, OwnOrdersResolver } from './graphql/ordering.ts';
import { fishFryBuyers, fishFryOrders } from './order-kind.ts';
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
  entities: [Menu, MenuItem, FishFryOrder, FishFryLine, PaperTotals, Counter, FishFryPhoto],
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
  orderKind: fishFryOrders,
  remind: remindBuyers,
  personHandlers: [fishFryBuyers.personHandler],
  accountData: fishFryBuyers.accountData,
  seed: { name: 'fish-fry', run: seedFishFry },
  translations: [
    translatedTable(MenuItem, {
      scope: 'admin:events',
      kind: { en: 'Fish fry menu', es: 'Menú del pescado frito' },
      columns: { name: { en: 'Name', es: 'Nombre' }, description: { en: 'Comes with', es: 'Incluye' } },
      name: ({ name }) => name,
      adminPath: ({ eventId }) => `/admin/fish-fry-archive/${eventId}?tab=menu`,
      reword: rewordItem,
    }),
  ],
};
