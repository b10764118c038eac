import { HandCoins } from 'lucide-react';
import { lazy } from 'react';
import type { Bilingual } from '#shared/i18n/language.ts';
import type { AdminRoute, LoadPage } from '#shared/routing/routes.ts';

const scope = 'admin:giving';

function tab(name: string, label: Bilingual, order: number, load: LoadPage): AdminRoute {
  return { path: `giving/${name}`, scope, label, tab: label, order, load };
}

/** Any feature's route under `giving/` that has a `tab` joins these tabs. */
export const routes: AdminRoute[] = [
  {
    path: 'giving',
    scope,
    label: { en: 'Giving', es: 'Donativos' },
    tab: { en: 'Report', es: 'Informe' },
    menu: { group: 'ministry', icon: HandCoins },
    order: 38,
    load: () => import('./report/GivingReportPage.tsx'),
    PersonCard: lazy(() => import('./donors/PersonGivingCard.tsx')),
  },
  tab('batches', { en: 'Batches', es: 'Lotes' }, 38, () => import('./batches/BatchesPage.tsx')),
  {
    path: 'giving/batches/:id',
    scope,
    label: { en: 'Batch', es: 'Lote' },
    load: () => import('./batches/BatchPage.tsx'),
  },
  tab('gifts', { en: 'Ledger', es: 'Libro' }, 38, () => import('./gifts/LedgerPage.tsx')),
  tab('donors', { en: 'Donors', es: 'Donantes' }, 38, () => import('./donors/DonorsPage.tsx')),
  {
    path: 'giving/donors/:id',
    scope,
    label: { en: 'Donor', es: 'Donante' },
    load: () => import('./donors/DonorPage.tsx'),
  },
  tab('pledges', { en: 'Pledges', es: 'Promesas' }, 38, () => import('./pledges/PledgesPage.tsx')),
  tab('funds', { en: 'Funds', es: 'Fondos' }, 150, () => import('./funds/FundsPage.tsx')),
  {
    ...tab('import', { en: 'Import', es: 'Importar' }, 160, () => import('./importing/GiftImportPage.tsx')),
    isForChanges: true,
  },
];
