import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useFormat } from '#shared/format.ts';
import { PublishingBadges, type Publishing } from '#shared/forms/publishing-field.tsx';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { useStudyAdminTexts } from './texts.ts';

const PATHS = { guides: '', devotionals: '/devotionals', plans: '/plans' };

type Kind = keyof typeof PATHS;

export function StudiesFrame({ kind, children }: { kind: Kind; children: ReactNode }): ReactNode {
  const t = useStudyAdminTexts();
  const [, open] = useOpenItem();
  const add = (
    <Button variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t(`${kind}.add`)}
    </Button>
  );
  return (
    <AdminPage title={t(`${kind}.title`)} description={t(`${kind}.description`)} actions={add}>
      <nav aria-label={t('kinds')} className="flex flex-wrap gap-2">
        {(Object.keys(PATHS) as Kind[]).map((each) => (
          <NavLink key={each} end to={`/admin/content/studies${PATHS[each]}`} className="chip">
            {t(`${each}.title`)}
          </NavLink>
        ))}
      </nav>
      {children}
    </AdminPage>
  );
}

interface Item {
  id: string;
  title: Bilingual;
  status: Publishing['status'];
  publishAt: string | null;
}

export function TitleCell({ item }: { item: Item }): ReactNode {
  const inLanguage = useInLanguage();
  const [, open] = useOpenItem();
  return (
    <div className="flex flex-wrap items-center gap-x-3">
      <button type="button" aria-haspopup="dialog" className="link tap text-left" onClick={() => open(item.id)}>
        {inLanguage(item.title)}
      </button>
      <PublishingBadges item={item} />
    </div>
  );
}

type DatedItem = Item & { day: string; passage: { name: string } };

export function DatedTable({ rows }: { rows: DatedItem[] }): ReactNode {
  const t = useStudyAdminTexts();
  const format = useFormat();
  const columns: Column<DatedItem>[] = [
    { title: t('title'), cell: (item) => <TitleCell item={item} /> },
    { title: t('day'), cell: ({ day }) => format.day(day, 'full') },
    { title: t('passage'), cell: ({ passage }) => passage.name },
  ];
  return <Table rows={rows} columns={columns} />;
}
