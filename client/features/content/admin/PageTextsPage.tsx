import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminPagesQuery, type AdminPagesQuery, type EditableTextFragment } from '#generated/admin-page-texts.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { useInLanguage } from '#shared/admin/editing.ts';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useChurch } from '#shared/church/church.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { PageTextDialog, pendingEditOf } from './page-text-dialog.tsx';
import { useContentAdminTexts } from './texts.ts';

function TextRow({ text, onEdit }: { text: EditableTextFragment; onEdit: () => void }): ReactNode {
  const { name } = useChurch();
  const live = useInLanguage()(text.live);
  const pending = pendingEditOf(text);
  const excerpt = text.isFormatted ? live.replace(/^## (.*)/gm, '$1:').replaceAll('**', '') : live;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
      <div className="grid min-w-0 flex-[1_1_10rem] gap-1 leading-snug">
        <h2 className="font-sans text-base font-semibold">{text.label}</h2>
        <p className="text-soft line-clamp-2">{excerpt.replaceAll('{church}', () => name)}</p>
        {pending && <PublishingBadges item={pending} />}
      </div>
      <EditButton name={text.label} onClick={onEdit} />
    </li>
  );
}

function Pages({ adminPages: pages }: AdminPagesQuery): ReactNode {
  const t = useContentAdminTexts();
  const { get, set } = useListParams();
  const [openKey, open] = useOpenItem();
  const page = pages.find(({ name }) => name === (openKey?.split('.')[0] ?? get('page'))) ?? pages[0];
  if (!page) return null;
  const text = page.texts.find(({ key }) => key === openKey);
  return (
    <>
      <nav aria-label={t('texts.pages')} className="flex flex-wrap gap-2">
        {pages.map(({ name, label }) => (
          <Link key={name} replace to={`?page=${name}`} aria-current={name === page.name} className="chip">
            {label}
          </Link>
        ))}
      </nav>
      <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
        {page.texts.map((each) => (
          <TextRow key={each.key} text={each} onEdit={() => open(each.key)} />
        ))}
      </ul>
      <a href={page.path} target="_blank" rel="noreferrer" className="tap link justify-self-start">
        {t('texts.view')} <ArrowUpRight className="size-4" />
      </a>
      {text && <PageTextDialog key={text.key} text={text} onClose={() => set({ edit: null, page: page.name })} />}
    </>
  );
}

export default function PageTextsPage(): ReactNode {
  const t = useContentAdminTexts();
  return (
    <AdminPage title={t('texts.title')} description={t('texts.description')}>
      <Loaded query={useAdminPagesQuery()}>{(data) => <Pages {...data} />}</Loaded>
    </AdminPage>
  );
}
