import type { Stop } from '#features/tour/tour-state.ts';
import type { TextKey } from '#shared/i18n/texts.ts';
import type en from './locales/en.json';

type Label = TextKey<typeof en>;

export interface Destination {
  to: string;
  label: Label;
  /** The step of the guided tour that points at it. */
  stop?: Stop;
}

export const PAGES = {
  home: { to: '/', label: 'page.home' },
  watch: { to: '/watch', label: 'page.watch', stop: 'watch' },
  study: { to: '/study', label: 'page.study', stop: 'study' },
  pastStudies: { to: '/past-bible-studies', label: 'page.pastStudies' },
  events: { to: '/events', label: 'page.events', stop: 'events' },
  community: { to: '/community', label: 'page.community' },
  give: { to: '/give', label: 'page.give', stop: 'give' },
  sermons: { to: '/sermons', label: 'page.sermons', stop: 'sermons' },
  prayer: { to: '/prayer', label: 'page.prayer', stop: 'prayer' },
  gallery: { to: '/gallery', label: 'page.gallery' },
  store: { to: '/store', label: 'page.store' },
  class: { to: '/kingdom-builders-class', label: 'page.class' },
  planVisit: { to: '/plan-visit', label: 'page.planVisit' },
  join: { to: '/join-church', label: 'page.join' },
  meetPastor: { to: '/meet-a-pastor', label: 'page.meetPastor' },
  about: { to: '/about', label: 'page.about' },
  privacy: { to: '/privacy', label: 'page.privacy' },
} satisfies Record<string, Destination>;

const pages = (...names: (keyof typeof PAGES)[]): Destination[] => names.map((name) => PAGES[name]);

export const MAIN_LINKS = pages('home', 'watch', 'study', 'events', 'community', 'give');
export const RESOURCE_LINKS = pages('sermons', 'prayer', 'store', 'class', 'planVisit', 'about');
export const MOBILE_RESOURCE_LINKS = pages('sermons', 'prayer', 'gallery', 'store');
export const MOBILE_MORE_LINKS = pages('planVisit', 'about');
export const FOOTER_LINKS = pages('planVisit', 'join', 'meetPastor', 'class', 'about', 'give', 'privacy');

/** Each page's breadcrumbs after Home. */
export const TRAILS = new Map<string, Label[]>([
  ['/study', ['page.studyFull']],
  ['/events', ['page.events']],
  ['/sermons', ['nav.resources', 'page.sermons']],
  ['/prayer', ['nav.resources', 'page.prayer']],
  ['/gallery', ['nav.resources', 'page.gallery']],
  ['/store', ['nav.resources', 'page.store']],
  ['/community', ['page.community']],
  ['/give', ['page.give']],
  ['/about', ['page.about']],
  ['/privacy', ['page.privacy']],
  ['/plan-visit', ['page.planVisitFull']],
  ['/watch', ['page.watch']],
]);
