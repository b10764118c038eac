import { CalendarDays, FileText, User, type LucideIcon } from 'lucide-react';
import { useQuickSearchQuery } from '#generated/dashboard.ts';
import { adminPath, sectionAt } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { formatDay, formatPhone } from '#shared/format.ts';
import { useLanguage, type Language } from '#shared/i18n/language.ts';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { useSettled } from '#shared/use-settled.ts';

export interface Destination {
  kind: 'pages' | 'people' | 'events';
  path: string;
  name: string;
  clue?: string | null;
  icon: LucideIcon;
}

const SHORTEST_SEARCH = 2;
const MOST_OF_A_KIND = 6;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** By the beginnings of words in either language. A page's own name counts for more than its section's or its address. */
function matchingPages(routes: AdminRoute[], typed: string, language: Language): Destination[] {
  const wanted = wordsOf(typed);
  const isIn = (texts: (string | undefined)[]): boolean =>
    wanted.every((start) => wordsOf(texts.join(' ')).some((word) => word.startsWith(start)));
  const pages = routes.flatMap((route) => {
    const { label, tab, menu, path } = route;
    const section = sectionAt(routes, adminPath(route));
    const names = [label.en, label.es, tab?.en, tab?.es];
    if (path.includes(':') || !(typed ? isIn([...names, section?.label.en, section?.label.es, path]) : menu)) return [];
    const clue = section === route ? null : section?.label[language];
    const icon = section?.menu?.icon ?? FileText;
    return { kind: 'pages' as const, path: adminPath(route), name: label[language], clue, icon, isNamed: isIn(names) };
  });
  return pages
    .filter((page, index) => pages.findIndex(({ name, clue }) => name === page.name && clue === page.clue) === index)
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed))
    .slice(0, typed ? MOST_OF_A_KIND : undefined);
}

interface Found {
  destinations: Destination[];
  isSearching: boolean;
  hasFailed: boolean;
}

/** A treasurer has no profiles to open, so finds a person as a donor. */
export function useDestinations(typed: string): Found {
  const { language } = useLanguage();
  const { routes, can } = useAdmin();
  const kinds = {
    people: can('admin:people'),
    donors: can('admin:giving') && !can('admin:people'),
    events: can('admin:events'),
  };
  const search = useSettled(typed);
  const isAsked = typed.length >= SHORTEST_SEARCH && Object.values(kinds).includes(true);
  const [{ data, error, operation }] = useQuickSearchQuery({
    variables: { search, ...kinds },
    pause: !isAsked || search.length < SHORTEST_SEARCH,
  });
  // Results for earlier text are hidden, so that Enter never opens the wrong person.
  const isAnswered = isAsked && operation?.variables.search === typed && Boolean(data ?? error);
  const { people, donorSearch = [], coming, past } = (isAnswered && data) || {};
  const person = { kind: 'people', icon: User } as const;
  return {
    isSearching: isAsked && !isAnswered,
    hasFailed: isAnswered && !data,
    destinations: [
      ...matchingPages(routes, typed, language),
      ...(people?.nodes ?? []).map(({ id, name, email, phone }) => ({
        ...person,
        path: `/admin/members/${id}`,
        name,
        clue: email ?? (phone && formatPhone(phone)),
      })),
      ...donorSearch
        .slice(0, MOST_OF_A_KIND)
        .map(({ id, name, email }) => ({ ...person, path: `/admin/giving/donors/${id}`, name, clue: email })),
      ...[...(coming?.nodes ?? []), ...(past?.nodes ?? [])].map(({ id, title, date }) => ({
        kind: 'events' as const,
        icon: CalendarDays,
        path: `/admin/events/${id}`,
        name: title[language] || title.en || title.es,
        clue: formatDay(date.day, language),
      })),
    ],
  };
}
