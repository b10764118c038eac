import { Sunrise } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminDevotionalQuery,
  useAdminDevotionalsQuery,
  useDevotionalCreateMutation,
  useDevotionalDeleteMutation,
  useDevotionalUpdateMutation,
  type EditableDevotionalFragment,
} from '#generated/admin-devotionals.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useDatedColumns, useStudiesFrame } from './studies-frame.tsx';
import { useStudyAdminTexts } from './texts.ts';

function DevotionalEditor({ item, onClose }: EditorProps<EditableDevotionalFragment>): ReactNode {
  const t = useStudyAdminTexts();
  const today = useToday();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'devotionals.edit' : 'devotionals.add')}
      create={useDevotionalCreateMutation()}
      update={useDevotionalUpdateMutation()}
      deletion={{ remove: useDevotionalDeleteMutation(), consequence: t('devotionals.deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        day: item?.day ?? today,
        passage: item?.passage.name ?? '',
        body: bothLanguages(item?.body),
      }}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('title')} />
          <FieldRow>
            <TextField {...field('day')} type="date" label={t('day')} hint={t('devotionals.dayHint')} />
            <TextField {...field('passage')} label={t('passage')} hint={t('passageHint')} />
          </FieldRow>
          <FormattedField {...field('body')} label={t('devotionals.body')} />
        </>
      )}
    </Editor>
  );
}

export default function AdminDevotionalsPage(): ReactNode {
  return (
    <ListPage
      {...useStudiesFrame('devotionals', Sunrise)}
      query={useAdminDevotionalsQuery({ variables: useListParams().page })}
      isSearchable
      columns={useDatedColumns()}
      itemQuery={useAdminDevotionalQuery}
      editor={DevotionalEditor}
    />
  );
}
