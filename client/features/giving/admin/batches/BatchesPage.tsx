import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useGiftBatchesQuery } from '#generated/gift-batches.ts';
import { NEW } from '#shared/admin/editing.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useDays } from '../days.ts';
import { Dollars } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';
import { BatchDialog, BATCHES_PATH } from './batch-dialog.tsx';

const STATUSES = ['open', 'counted', 'closed'] as const;

export default function BatchesPage(): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const [openId, open] = useOpenItem();
  const { page, choice } = useListParams();
  const statuses = STATUSES.map((value) => ({ value, label: t(`batches.status.${value}`) }));
  return (
    <>
      <ListPage
        title={t('batches.title')}
        description={t('batches.description')}
        add={t('batches.add')}
        query={useGiftBatchesQuery({
          variables: { ...page, status: choice('status', STATUSES) },
          requestPolicy: 'cache-and-network',
        })}
        isSearchable
        filters={[
          { param: 'status', label: t('show'), choices: [{ value: '', label: t('batches.all') }, ...statuses] },
        ]}
        empty={{ icon: Calculator, title: t('batches.empty'), description: t('batches.emptyHint') }}
        columns={[
          {
            title: t('batches.batch'),
            cell: ({ id, name }) => (
              <Link className="link tap -my-2" to={`${BATCHES_PATH}/${id}`}>
                {name}
              </Link>
            ),
          },
          { title: t('field.date'), cell: ({ receivedOn }) => days.short(receivedOn) },
          {
            title: t('batches.state'),
            cell: ({ status, canConfirm }) => (
              <Badge tone={status === 'closed' ? 'success' : canConfirm ? 'error' : 'info'}>
                {t(canConfirm ? 'batches.yoursToConfirm' : `batches.status.${status}`)}
              </Badge>
            ),
          },
          {
            title: t('total'),
            isFigure: true,
            cell: ({ cents }) => <Dollars cents={cents} className="font-semibold" />,
          },
        ]}
      />
      {openId === NEW && <BatchDialog onClose={() => open(null)} />}
    </>
  );
}
