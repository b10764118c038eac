import { Download, ListFilter, Mail, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenListFragment } from '#generated/saved-lists.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { draftOf } from './draft.ts';
import { RenameDialog } from './list-dialogs.tsx';
import { useListTexts } from './texts.ts';

/** The pages that take a list as `?list=`. */
const DESTINATIONS = [
  { name: 'write', path: 'email/new', hash: '', Icon: Mail },
  { name: 'export', path: 'members/import', hash: '#export', Icon: Download },
  { name: 'print', path: 'members/print', hash: '', Icon: Printer },
] as const;

export function ListCard({ list }: { list: OpenListFragment }): ReactNode {
  const t = useListTexts();
  const { routes } = useAdmin();
  const { set } = useListParams();
  const close = (): void => set({ list: null });
  return (
    <Card title={list.name} description={list.description}>
      <div className="flex flex-wrap gap-2 print:hidden">
        <Button
          isSmall
          onClick={() =>
            set({
              rules: JSON.stringify(draftOf(list.rules)),
              version: String(list.version),
              status: null,
              tag: null,
              birthday: null,
            })
          }
        >
          <ListFilter className="size-5" /> {t('editConditions')}
        </Button>
        {DESTINATIONS.filter(({ path }) => routes.some((route) => route.path === path)).map(
          ({ name, path, hash, Icon }) => (
            <ButtonLink key={name} isSmall to={`/admin/${path}?list=${list.id}${hash}`}>
              <Icon className="size-5" /> {t(`go.${name}`)}
            </ButtonLink>
          ),
        )}
        <DialogButton
          isSmall
          variant="quiet"
          dialog={(onClose) => <RenameDialog {...{ list, onClose }} onDeleted={close} />}
        >
          {t('rename')}
        </DialogButton>
        <Button onlyLooks isSmall variant="quiet" onClick={close}>
          {t('showEveryone')}
        </Button>
      </div>
    </Card>
  );
}
