import type { ReactNode } from 'react';
import {
  useAdminFundsQuery,
  useFundCreateMutation,
  useFundMoveMutation,
  useFundUpdateMutation,
  type EditedFundFragment,
} from '#generated/admin-funds.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { SelectField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useGivingTexts } from '../texts.ts';

const STATUSES = ['open', 'office', 'closed'] as const;

function FundEditor({ item, onClose }: EditorProps<EditedFundFragment>): ReactNode {
  const t = useGivingTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'funds.edit' : 'funds.add')}
      create={useFundCreateMutation()}
      update={useFundUpdateMutation()}
      initial={{
        name: bothLanguages(item?.name),
        description: bothLanguages(item?.description),
        status: item?.status ?? 'open',
      }}
    >
      {({ field, values }) => (
        <>
          <TranslatedField {...field('name')} label={t('funds.name')} />
          <TranslatedField {...field('description')} label={t('funds.purpose')} />
          <SelectField
            {...field('status')}
            label={t('funds.who')}
            hint={t(`funds.hint.${values.status}`)}
            choices={STATUSES.map((value) => ({ value, label: t(`funds.status.${value}`) }))}
          />
        </>
      )}
    </Editor>
  );
}

export default function FundsPage(): ReactNode {
  const t = useGivingTexts();
  const inLanguage = useInLanguage();
  const [, move] = useFundMoveMutation();
  return (
    <ListPage
      title={t('funds.title')}
      description={t('funds.description')}
      add={t('funds.add')}
      query={useAdminFundsQuery()}
      editor={FundEditor}
    >
      {(funds) => (
        <OrderedList
          move={move}
          items={funds.map(({ id, name, description, status }) => ({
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
    </ListPage>
  );
}
