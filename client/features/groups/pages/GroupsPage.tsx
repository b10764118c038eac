import { SearchX, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFoundGroupsQuery, type FoundGroupsQuery } from '#generated/group-finder.ts';
import { useFormat } from '#shared/format.ts';
import { SelectField, type Choice } from '#shared/forms/fields.tsx';
import { LANGUAGES } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { TOPICS, WEEKDAYS } from '../choices.ts';
import { GroupPicture } from '../components/group-picture.tsx';
import { MyGroups } from '../components/my-groups.tsx';
import { useGroupTexts } from '../texts.ts';
import { groupPath, useWording } from '../wording.ts';
import { useGroupPageTexts } from './texts.ts';

function Filter({
  name,
  label,
  any,
  choices,
}: {
  name: string;
  label: string;
  any: string;
  choices: Choice<string>[];
}): ReactNode {
  const { choice, set } = useListParams();
  return (
    <SelectField
      {...{ name, label }}
      value={
        choice(
          name,
          choices.map(({ value }) => value),
        ) ?? ''
      }
      choices={[{ value: '', label: any }, ...choices]}
      onChange={(value: string) => set({ [name]: value })}
      problems={[]}
    />
  );
}

function Filters(): ReactNode {
  const t = useGroupPageTexts();
  const words = useGroupTexts();
  const format = useFormat();
  return (
    <div className="bg-sand grid grid-cols-1 gap-4 rounded-2xl p-5 sm:grid-cols-3 lg:grid-cols-1">
      <Filter
        name="day"
        label={t('filter.day')}
        any={t('filter.anyDay')}
        choices={WEEKDAYS.map((day) => ({ value: String(day), label: format.weekday(day) }))}
      />
      <Filter
        name="language"
        label={t('filter.language')}
        any={t('filter.anyLanguage')}
        choices={LANGUAGES.map((value) => ({ value, label: words(`language.${value}`) }))}
      />
      <Filter
        name="topic"
        label={t('filter.topic')}
        any={t('filter.anyTopic')}
        choices={TOPICS.map((value) => ({ value, label: words(`topic.${value}`) }))}
      />
    </div>
  );
}

function GroupRow({ group }: { group: FoundGroupsQuery['groups']['nodes'][number] }): ReactNode {
  const words = useGroupTexts();
  const wording = useWording();
  return (
    <li>
      <Link to={groupPath(group)} className="group flex flex-wrap items-start gap-5 py-6 sm:gap-8">
        <div className="w-[76px] flex-none sm:w-[150px]">
          <GroupPicture image={group.image} sizes="(min-width: 640px) 260px, 130px" />
        </div>
        <div className="min-w-0 flex-[1_1_10rem]">
          <p className="text-accent text-sm font-semibold">
            {words(`topic.${group.topic}`)} · {words(`language.${group.language}`)}
          </p>
          <h2 className="mt-1 text-2xl underline-offset-4 group-hover:underline sm:text-3xl">{group.name}</h2>
          <p className="mt-1 leading-snug font-semibold">{wording.schedule(group)}</p>
          <p className="text-soft measure mt-2 line-clamp-3 text-base empty:hidden">{group.description}</p>
          <p className="text-sage mt-2 text-base font-semibold">{wording.entry(group)}</p>
        </div>
      </Link>
    </li>
  );
}

export default function GroupsPage(): ReactNode {
  const t = useGroupPageTexts();
  const words = useGroupTexts();
  const { status } = useSession();
  const { get, choice, page } = useListParams();
  const filters = {
    weekday: WEEKDAYS.find((day) => String(day) === get('day')),
    language: choice('language', LANGUAGES),
    topic: choice('topic', TOPICS),
  };
  const query = useFoundGroupsQuery({ variables: { ...filters, after: page.after, before: page.before } });
  const nothing = Object.values(filters).some((value) => value !== undefined) ? (
    <EmptyState icon={SearchX} title={t('noMatch')} description={t('noMatchHint')}>
      <ButtonLink to="/community/groups">{t('showAll')}</ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState icon={UsersRound} title={words('none')} description={words('noneHint')} />
  );
  return (
    <>
      <PageHeader eyebrow={words('eyebrow')} title={words('title')} description={words('description')} />
      <div className="shell grid grid-cols-1 items-start gap-x-14 gap-y-8 pt-8 pb-20 lg:grid-cols-[21rem_1fr]">
        <div className="grid grid-cols-1 gap-5">
          {status === 'member' && <MyGroups isHiddenWhenEmpty />}
          <Filters />
        </div>
        <div>
          <Loaded query={query} placeholder={<Skeleton shape="h-44" />}>
            {({ groups }) => (
              <>
                <p
                  role="status"
                  className={groups.totalCount ? 'text-soft border-line border-b pb-3 text-base' : 'sr-only'}
                >
                  {t('found', { count: groups.totalCount })}
                </p>
                {groups.nodes.length === 0 ? (
                  nothing
                ) : (
                  <ul className="divide-line divide-y">
                    {groups.nodes.map((group) => (
                      <GroupRow key={group.id} group={group} />
                    ))}
                  </ul>
                )}
                <Pager pageInfo={groups.pageInfo} />
              </>
            )}
          </Loaded>
        </div>
      </div>
    </>
  );
}
