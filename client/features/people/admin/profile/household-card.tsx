import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePersonUpdateMutation } from '#generated/people-changes.ts';
import type { HomeFragment, ProfileFragment } from '#generated/person-profile.ts';
import { useAction } from '#shared/api/use-action.ts';
import { directionsTo } from '#shared/church/church.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { HouseholdDialog, MoveOutDialog } from '../editing/household-dialog.tsx';
import { NewPersonDialog } from '../editing/person-dialogs.tsx';
import { HouseholdPicker, PersonPicker } from '../editing/pickers.tsx';
import { PersonLink, postalAddress, StatusBadge } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

interface HomeProps {
  household: HomeFragment;
  personId: string;
  onLeave: (id: string) => unknown;
}

function Home({ household, personId, onLeave }: HomeProps): ReactNode {
  const t = usePeopleTexts();
  const address = postalAddress(household);
  return (
    <div className="mb-4">
      <p className="font-semibold">{household.name}</p>
      <p className="text-soft text-base">
        {t('household.greeted', { greeting: household.greeting ?? household.defaultGreeting })}
      </p>
      {address && (
        <a className="link tap font-normal" href={directionsTo(address)} target="_blank" rel="noreferrer">
          {address}
        </a>
      )}
      <ul className="divide-line border-line mt-2 divide-y border-y">
        {household.members.map((member) => (
          <li key={member.id} className="flex min-h-11 items-center gap-2">
            <span className="min-w-0 flex-1">
              {member.id === personId ? member.name : <PersonLink person={member} />}{' '}
              {member.isChild && <Badge>{t('child')}</Badge>}{' '}
              {member.status === 'deceased' && <StatusBadge status="deceased" />}
            </span>
            <ConfirmButton
              isSmall
              variant="quiet"
              className="text-soft -mr-3 w-11 flex-none px-0"
              aria-label={t('household.removeNamed', { name: member.name })}
              title={t('household.removeNamed', { name: member.name })}
              consequence={t(household.members.length > 1 ? 'household.removeConsequence' : 'household.removeLast')}
              confirmLabel={t('household.remove')}
              onConfirm={() => onLeave(member.id)}
            >
              <X className="size-4" />
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function HouseholdCard({ person }: { person: ProfileFragment }): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, update] = usePersonUpdateMutation();
  const [open, setOpen] = useState<'edit' | 'moveOut' | 'join' | 'pick' | 'new'>();
  const close = (): void => setOpen(undefined);
  const { household } = person;
  async function move(id: string, householdId: string | null): Promise<void> {
    if (await act(update({ id, input: { householdId } }), common('saved'))) close();
  }
  return (
    <Card title={t('household.title')} description={household ? undefined : t('household.none')}>
      {household && <Home household={household} personId={person.id} onLeave={(id) => move(id, null)} />}
      <div className="flex flex-wrap gap-2">
        <Button isSmall onClick={() => setOpen(household ? 'pick' : 'join')}>
          {t(household ? 'household.add' : 'household.join')}
        </Button>
        <Button isSmall onClick={() => setOpen('edit')}>
          {t(household ? 'household.edit' : 'household.start')}
        </Button>
        {household && household.members.length > 1 && (
          <Button isSmall onClick={() => setOpen('moveOut')}>
            {t('household.moveOut')}
          </Button>
        )}
      </div>
      {open === 'edit' && <HouseholdDialog person={person} onClose={close} onMoveOut={() => setOpen('moveOut')} />}
      {open === 'moveOut' && household && <MoveOutDialog {...{ person, household }} onClose={close} />}
      {open === 'join' && (
        <HouseholdPicker title={t('household.join')} onPick={({ id }) => move(person.id, id)} onClose={close} />
      )}
      {open === 'pick' && household && (
        <PersonPicker
          title={t('household.add')}
          except={household.members.map(({ id }) => id)}
          onPick={({ id }) => move(id, household.id)}
          onClose={close}
        >
          <p className="text-soft mb-3 text-sm">{t('household.moveHint')}</p>
          <Button isSmall onClick={() => setOpen('new')}>
            {t('household.addNew')}
          </Button>
        </PersonPicker>
      )}
      {open === 'new' && <NewPersonDialog relative={person} onAdded={close} onClose={close} />}
    </Card>
  );
}
