import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PublishingBadges, type Publishable } from '#shared/forms/publishing-field.tsx';
import { Button, type ButtonProps } from '#shared/ui/button.tsx';
import { AdminPage } from './admin-page.tsx';
import { NEW, useItemName, type Named } from './editing.ts';
import { PagedList, type ListProps, type RowOf } from './paged-list.tsx';
import { useOpenItem } from './use-open-item.ts';

export { DialogButton } from '#shared/ui/dialog-button.tsx';

/** Opens the list's editor on a new item. */
export function AddButton({ children, ...button }: ButtonProps): ReactNode {
  const [, open] = useOpenItem();
  return (
    <Button variant="primary" {...button} onClick={() => open(NEW)}>
      <Plus className="size-5" /> {children}
    </Button>
  );
}

/** The first cell of a content's row: its title, and whether guests see it. */
export function ContentTitle({ item, path }: { item: Named & Publishable; path?: string }): ReactNode {
  const title = useItemName()(item);
  return (
    <>
      <strong className="font-semibold">
        {path && item.status === 'published' ? (
          <Link to={path} className="hover:underline">
            {title}
          </Link>
        ) : (
          title
        )}
      </strong>
      <PublishingBadges item={item} />
    </>
  );
}

interface PageProps {
  title: string;
  description: string;
  /** The label of the AddButton. */
  add?: string;
  actions?: ReactNode;
  /** Notices and summaries above the list. */
  intro?: ReactNode;
}

/** An admin page that is one list. */
export function ListPage<Data, Row = RowOf<Data>, ItemData = { row: Row }>({
  title,
  description,
  add,
  actions,
  intro,
  ...list
}: PageProps & ListProps<Data, Row, ItemData>): ReactNode {
  const buttons = add ? (
    <>
      {actions}
      <AddButton>{add}</AddButton>
    </>
  ) : (
    actions
  );
  return (
    <AdminPage {...{ title, description }} actions={buttons}>
      {intro}
      <PagedList {...list} />
    </AdminPage>
  );
}
