import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Bilingual } from '#shared/i18n/language.ts';

/** Name the default export after its file: the server finds the chunk to preload by that name. */
export type LoadPage = () => Promise<{ default: ComponentType }>;

/** A feature lists these as `routes` in its routes.ts. */
export interface PublicRoute {
  path: string;
  load: LoadPage;
  /** For a page below one of the menus: ends the breadcrumbs, after links to the pages above it. */
  crumb?: Bilingual;
  /** What it shows needs a sign-in. */
  isForMembers?: boolean;
}

export const MENU_GROUPS = ['today', 'people', 'ministry', 'site'] as const;

/** A feature lists these as `routes` in its admin/routes.ts. They drive the menu, breadcrumbs and access. */
export interface AdminRoute {
  /** Under /admin. */
  path: string;
  /** Of several, any one is enough. */
  scope: string | string[];
  label: Bilingual;
  load: LoadPage;
  /** Lower comes first, in the menu and among tabs. */
  order?: number;
  /** Those with the scope `unless` have another way to it, and get no entry. */
  menu?: { group: (typeof MENU_GROUPS)[number]; icon: LucideIcon; Badge?: ComponentType; unless?: string };
  /** It has nothing to look at, so a read-only role does not get it. */
  isForChanges?: boolean;
  /** A read-only role makes changes here too. */
  isOwnSignIn?: boolean;
  /** Shows it as a tab of the menu entry whose path it is, or lies under. */
  tab?: Bilingual;
  /** The path of its menu entry, where it does not lie under it. The pages below it follow. */
  section?: string;
  /** A card for a person's profile, shown to those with this scope. Make it `lazy`. */
  PersonCard?: ComponentType<{ personId: string }>;
  /** A card for the dashboard, likewise. */
  DashboardCard?: ComponentType;
}
