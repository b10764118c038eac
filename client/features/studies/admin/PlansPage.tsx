import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminReadingPlansQuery } from '#generated/admin-reading-plans.ts';
import { NEW } from '#shared/admin/editing.ts';
import { Table } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { StudiesFrame, TitleCell } from './studies-frame.tsx';
import { useStudyAdminTexts } from './texts.ts';

export default function PlansPage(): ReactNode {
  const t = useStudyAdminTexts();
  const [id, open] = useOpenItem();
  const query = useAdminReadingPlansQuery();
  const plan = useLastKnown(
    id,
    query[0].data?.adminReadingPlans.find((each) => each.id === id),
  );
  return (
    <StudiesFrame kind="plans">
      <Loaded query={query}>
        {({ adminReadingPlans: plans }) =>
          plans.length === 0 ? (
            <EmptyState icon={ListChecks} title={t('plans.empty')} description={t('plans.emptyHint')} />
          ) : (
            <Table
              rows={plans}
              columns={[
                { title: t('title'), cell: (item) => <TitleCell item={item} /> },
                { title: t('plans.days'), cell: ({ readings }) => readings.length },
              ]}
            />
          )
        }
      </Loaded>
      {(id === NEW || plan) && <PlanDialog key={id} plan={plan} onClose={() => open(null)} />}
    </StudiesFrame>
  );
}
