import type { ReactNode } from 'react';
import { usePrayerWallQuery } from '#generated/prayer.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Card } from '#shared/ui/card.tsx';
import { usePrayerTexts } from '../texts.ts';
import { AskButton } from './ask-button.tsx';
import { PrayerList } from './prayer-list.tsx';

export function GroupPrayers({ groupId }: { groupId: string }): ReactNode {
  const t = usePrayerTexts();
  const { after, before } = useListParams().page;
  return (
    <Card title={t('group.title')} description={t('group.description')}>
      <PrivateOnly>
        <AskButton isSmall groupId={groupId} />
        <PrayerList
          groupId={groupId}
          query={usePrayerWallQuery({ variables: { view: 'all', groupId, first: 10, after, before } })}
          list={({ prayerWall }) => prayerWall}
          empty={{ title: t('empty.all'), description: t('group.emptyHint') }}
        />
      </PrivateOnly>
    </Card>
  );
}
