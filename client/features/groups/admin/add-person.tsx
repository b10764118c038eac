import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAdminGroupMemberAddMutation, useGroupCandidatesQuery } from '#generated/admin-groups.ts';
import type { DeskFragment } from '#generated/group-desk.ts';
import { SearchDialog } from '#shared/admin/search-dialog.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { useGroupAdminTexts } from './texts.ts';

type Props = Pick<DeskFragment, 'roster'> & { groupId: string };

function Candidates({ groupId, roster, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useGroupAdminTexts();
  const act = useAction();
  const [, add] = useAdminGroupMemberAddMutation();
  const [typed, onType] = useState('');
  const query = useGroupCandidatesQuery({ variables: { search: useSettled(typed) } });
  return (
    <SearchDialog
      {...{ typed, onType, query, onClose }}
      title={t('addPerson')}
      rows={({ people }) => people.nodes.filter(({ id }) => !roster.some(({ personId }) => personId === id))}
      describe={({ name, email, phone, household }) => [
        name,
        [email, phone && formatPhone(phone), household?.name].filter(Boolean).join(' · '),
      ]}
      onPick={async ({ id }) => (await act(add({ groupId, personId: id }), t('added'))) && onClose()}
    />
  );
}

export function AddPerson(props: Props): ReactNode {
  const t = useGroupAdminTexts();
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Button isSmall aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <UserRoundPlus className="size-5" /> {t('addPerson')}
      </Button>
      {isPicking && <Candidates {...props} onClose={() => setPicking(false)} />}
    </>
  );
}
