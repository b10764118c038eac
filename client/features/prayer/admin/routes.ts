import { HandHeart } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { WaitingPrayers } from './waiting-prayers.tsx';

export const routes: AdminRoute[] = [
  {
    path: 'inbox/prayer',
    scope: 'admin:moderation',
    label: { en: 'Prayer Requests', es: 'Peticiones de oración' },
    menu: { group: 'today', icon: HandHeart, Badge: WaitingPrayers },
    order: 12,
    load: () => import('./PrayerInboxPage.tsx'),
  },
  {
    // The office answers the phone, and has no prayer inbox for this to lie under.
    path: 'follow-ups/prayer',
    isForChanges: true,
    scope: 'admin:inbox',
    label: { en: 'Phoned-in prayer', es: 'Petición por teléfono' },
    load: () => import('./PhonedPrayerPage.tsx'),
  },
  {
    path: 'inbox/prayer/:id',
    scope: 'admin:moderation',
    label: { en: 'Request', es: 'Petición' },
    load: () => import('./PrayerReviewPage.tsx'),
  },
];
