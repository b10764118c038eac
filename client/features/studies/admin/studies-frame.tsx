import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { NavLink } from 'react-router-dom';
import type { Named } from '#shared/admin/editing.ts';
import { ContentTitle, type ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useFormat } from '#shared/format.ts';
import type { Publishable } from '#shared/forms/publishing-field.tsx';
import { useStudyAdminTexts } from './texts.ts';

const PATHS = { guides: '', devotionals: '/devotionals', plans: '/plans' };

type Kind = keyof typeof PATHS;
type Frame = Pick<ComponentProps<typeof ListPage>, 'title' | 'description' | 'add' | 'intro' | 'empty'>;

/** What the three lists of study material have in common. */
export function useStudiesFrame(kind: Kind, icon: LucideIcon): Frame {
  const t = useStudyAdminTexts();
  return {
    title: t(`${kind}.title`),
    description: t(`${kind}.description`),
    add: t(`${kind}.add`),
    empty: { icon, title: t(`${kind}.empty`), description: t(`${kind}.emptyHint`) },
    intro: (
      <nav aria-label={t('kinds')} className="flex flex-wrap gap-2">
        {(Object.keys(PATHS) as Kind[]).map((each) => (
          <NavLink key={each} end to={`/admin/content/studies${PATHS[each]}`} className="chip">
            {t(`${each}.title`)}
          </NavLink>
        ))}
      </nav>
    ),
  };
}

export function useDatedColumns(): Column<Named & Publishable & { day: string; passage: { name: string } }>[] {
  const t = useStudyAdminTexts();
  const format = useFormat();
  return [
    { title: t('title'), cell: (item) => <ContentTitle item={item} /> },
    { title: t('day'), cell: ({ day }) => format.day(day, 'full') },
    { title: t('passage'), cell: ({ passage }) => passage.name },
  ];
}
