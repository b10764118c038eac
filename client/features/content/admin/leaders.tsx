import { UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminLeadersQuery,
  useLeaderCreateMutation,
  useLeaderDeleteMutation,
  useLeaderMoveMutation,
  useLeaderUpdateMutation,
  type EditableLeaderFragment,
} from '#generated/admin-leaders.ts';
import { uploaded, useInLanguage, withFileIds } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { OrderedList } from '#shared/admin/ordered-list.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { PictureField } from '#shared/admin/file-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useContentAdminTexts } from './texts.ts';

function Portrait({
  image,
  className,
}: {
  image: { url: string; srcSet?: string } | null;
  className: string;
}): ReactNode {
  const shape = `arch aspect-4/5 flex-none rounded-b-lg ${className}`;
  if (image)
    return <img src={image.url} srcSet={image.srcSet} sizes="96px" alt="" className={`${shape} object-cover`} />;
  return (
    <span className={`${shape} bg-sand text-clay grid place-items-center`}>
      <UserRound />
    </span>
  );
}

function LeaderEditor({ item, onClose }: EditorProps<EditableLeaderFragment>): ReactNode {
  const t = useContentAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'leaders.edit' : 'leaders.add')}
      create={useLeaderCreateMutation()}
      update={useLeaderUpdateMutation()}
      deletion={{ remove: useLeaderDeleteMutation(), consequence: t('leaders.deleteConsequence') }}
      initial={{
        name: item?.name ?? '',
        title: bothLanguages(item?.title),
        biography: bothLanguages(item?.biography),
        portraitId: uploaded(item?.portrait),
      }}
      toInput={withFileIds}
      isPublishable
    >
      {({ field, values }) => (
        <>
          <TextField {...field('name')} label={t('leaders.name')} autoComplete="off" />
          <TranslatedField {...field('title')} label={t('leaders.role')} />
          <TranslatedField {...field('biography')} label={t('leaders.biography')} isLong />
          <PictureField
            {...field('portraitId')}
            preview={<Portrait image={values.portraitId} className="w-[96px]" />}
            chooseLabel={t('leaders.choosePortrait')}
            removeLabel={t('leaders.removePortrait')}
            hint={t('leaders.portraitHint')}
          />
        </>
      )}
    </Editor>
  );
}

export function Leaders(): ReactNode {
  const t = useContentAdminTexts();
  const inLanguage = useInLanguage();
  const [, move] = useLeaderMoveMutation();
  return (
    <PagedList
      query={useAdminLeadersQuery()}
      empty={{ icon: UsersRound, title: t('leaders.none'), description: t('leaders.noneHint') }}
      editor={LeaderEditor}
    >
      {(leaders) => (
        <OrderedList
          move={move}
          items={leaders.map((leader) => ({
            id: leader.id,
            name: leader.name ?? inLanguage(leader.title),
            detail: leader.name ? inLanguage(leader.title) : t('leaders.unnamed'),
            picture: <Portrait image={leader.portrait} className="w-[56px]" />,
            badges: <PublishingBadges item={leader} />,
          }))}
        />
      )}
    </PagedList>
  );
}
