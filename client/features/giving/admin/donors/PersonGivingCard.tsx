import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDonorGivingQuery, type DonorGivingQuery } from '#generated/donors.ts';
import { formatDollars } from '#shared/format.ts';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { Figures } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';
import { donorPath } from './donor-choice.ts';

export type Donor = NonNullable<DonorGivingQuery['donor']>;

export function DonorFigures({ giving }: Pick<Donor, 'giving'>): ReactNode {
  const t = useGivingTexts();
  return (
    <Figures
      figures={[
        [t('thisYear'), formatDollars(giving.thisYearCents)],
        [t('lastYear'), formatDollars(giving.lastYearCents)],
        [t('inAll'), formatDollars(giving.cents)],
      ]}
    />
  );
}

export default function PersonGivingCard({ personId: id }: { personId: string }): ReactNode {
  const t = useGivingTexts();
  return (
    <Card title={t('giving')} description={t('donor.private')}>
      <Loaded query={useDonorGivingQuery({ variables: { id } })}>
        {({ donor }) => donor && <DonorFigures giving={donor.giving} />}
      </Loaded>
      <Link className="link tap mt-2" to={donorPath({ id })}>
        {t('donor.seeGifts')}
      </Link>
    </Card>
  );
}
