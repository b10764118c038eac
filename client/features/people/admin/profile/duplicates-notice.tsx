import type { ReactNode } from 'react';
import { usePersonDuplicateDismissMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PersonClues, PersonLink } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

export function DuplicatesNotice({
  person,
  onMerge,
}: {
  person: ProfileFragment;
  onMerge: (other: { id: string }) => void;
}): ReactNode {
  const t = usePeopleTexts();
  const act = useAction();
  const [, dismiss] = usePersonDuplicateDismissMutation();
  if (person.likelyDuplicates.length === 0) return null;
  return (
    <Notice>
      <p className="font-semibold">{t('duplicates.onProfile')}</p>
      <ul className="grid grid-cols-1 gap-2">
        {person.likelyDuplicates.map((other) => (
          <li key={other.id} className="flex flex-wrap items-center gap-2">
            <p className="min-w-0 flex-[1_1_16rem]">
              <PersonLink person={other} />
              <PersonClues person={other} />
            </p>
            <Button isSmall onClick={() => onMerge(other)}>
              {t('duplicates.review')}
            </Button>
            <Button isSmall variant="quiet" onClick={() => void act(dismiss({ id: person.id, otherId: other.id }))}>
              {t('duplicates.dismiss')}
            </Button>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
