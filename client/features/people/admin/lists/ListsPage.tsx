import { ListFilter, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSavedListsQuery } from '#generated/saved-lists.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { listPath, NEW_LIST_PATH } from './draft.ts';
import { RenameDialog, Uses } from './list-dialogs.tsx';
import { useListTexts } from './texts.ts';

export default function ListsPage(): ReactNode {
  const t = useListTexts();
  return (
    <ListPage
      title={t('page.title')}
      description={t('page.description')}
      actions={
        <ForChanges>
          <ButtonLink variant="primary" to={NEW_LIST_PATH}>
            <Plus className="size-5" /> {t('make')}
          </ButtonLink>
        </ForChanges>
      }
      query={useSavedListsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: ListFilter, title: t('page.empty'), description: t('page.emptyHint') }}
      columns={[
        {
          title: t('page.list'),
          cell: ({ id, name, description }) => (
            <>
              <Link to={listPath(id)} className="link tap">
                {name}
              </Link>
              <span className="text-soft block text-sm">{description}</span>
            </>
          ),
        },
        {
          title: t('page.people'),
          isFigure: true,
          cell: ({ count }) => count?.toLocaleString('en-US') ?? <Badge tone="error">{t('page.broken')}</Badge>,
        },
        { title: t('uses.title'), cell: ({ uses }) => (uses.length > 0 ? <Uses uses={uses} /> : '—') },
        {
          cell: (list) => (
            <DialogButton
              isSmall
              className="@2xl:whitespace-nowrap"
              dialog={(onClose) => <RenameDialog {...{ list, onClose }} />}
            >
              {t('rename')}
              <span className="sr-only">: {list.name}</span>
            </DialogButton>
          ),
        },
      ]}
    />
  );
}
