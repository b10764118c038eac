import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminFundsQuery,
  useFundCreateMutation,
  useFundMoveMutation,
  useFundUpdateMutation,
  type EditedFundFragment,
} from '#generated/admin-funds.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { NEW, useInLanguage, useSavedThen } from '#shared/admin/editing.ts';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import type { MutationData } from '#shared/api/outcome.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useGivingTexts } from '../texts.ts';

const STATUSES = ['open', 'office', 'closed'] as const;

function FundDialog({ fund, onClose }: { fund?: EditedFundFragment; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const [, create] = useFundCreateMutation();
  const [, update] = useFundUpdateMutation();
  const initial = {
    name: bothLanguages(fund?.name),
    description: bothLanguages(fund?.description),
    status: fund?.status ?? 'open',
  };
  const form = useForm<typeof initial, MutationData>({
    initial,
    version: fund?.version,
    send: (input, version) => (fund ? update({ id: fund.id, input, version }) : create({ input })),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog isWide title={t(fund ? 'funds.edit' : 'funds.add')} form={form} onClose={onClose}>
      <TranslatedField {...form.field('name')} label={t('funds.name')} />
      <TranslatedField {...form.field('description')} label={t('funds.purpose')} />
      <SelectField
        {...form.field('status')}
        label={t('funds.who')}
        hint={t(`funds.hint.${form.values.status}`)}
        choices={STATUSES.map((value) => ({ value, label: t(`funds.status.${value}`) }))}
      />
    </FormDialog>
  );
}

export default function FundsPage(): ReactNode {
  const t = useGivingTexts();
  const inLanguage = useInLanguage();
  const [openId, open] = useOpenItem();
  const [, move] = useFundMoveMutation();
  const query = useAdminFundsQuery();
  const fund = query[0].data?.adminFunds.find(({ id }) => id === openId);
  const add = (
    <Button variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('funds.add')}
    </Button>
  );
  return (
    <AdminPage title={t('funds.title')} description={t('funds.description')} actions={add}>
      <Loaded query={query}>
        {({ adminFunds }) => (
          <OrderedList
            move={move}
            onEdit={open}
            items={adminFunds.map(({ id, name, description, status }) => ({
              id,
              name: inLanguage(name),
              detail: inLanguage(description),
              badges: (
                <div>
                  <Badge tone={status === 'open' ? 'success' : 'info'}>{t(`funds.status.${status}`)}</Badge>
                </div>
              ),
            }))}
          />
        )}
      </Loaded>
      {(fund || openId === NEW) && <FundDialog key={openId} fund={fund} onClose={() => open(null)} />}
    </AdminPage>
  );
}
