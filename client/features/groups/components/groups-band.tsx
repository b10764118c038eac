import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFeaturedGroupsQuery, type ListedGroupFragment } from '#generated/group-finder.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useGroupTexts } from '../texts.ts';
import { groupPath, useWording } from '../wording.ts';
import { GroupPicture } from './group-picture.tsx';

const WINDOWS =
  'grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-x-5 gap-y-9 md:grid-cols-4 lg:gap-x-9';

function GroupWindow({ group }: { group: ListedGroupFragment }): ReactNode {
  const t = useGroupTexts();
  return (
    <li>
      <Link to={groupPath(group)} className="group block rounded-2xl">
        <GroupPicture image={group.image} sizes="(min-width: 768px) 480px, 70vw" />
        <h3 className="mt-4 text-xl underline-offset-4 group-hover:underline lg:text-2xl">{group.name}</h3>
        <p className="text-soft mt-1 text-base leading-snug">{useWording().schedule(group)}</p>
        <p className="text-accent mt-1 text-sm font-semibold">{t(`language.${group.language}`)}</p>
      </Link>
    </li>
  );
}

/** The first few groups of the week, for the community and study pages. */
export function GroupsBand(): ReactNode {
  const t = useGroupTexts();
  return (
    <section id="groups" className="bg-sand band">
      <div className="shell">
        <div className="mb-10 flex flex-wrap items-end justify-between gap-6">
          <SectionHeading eyebrow={t('eyebrow')} title={t('title')} lead={t('description')} />
          <ButtonLink to="/community/groups" variant="primary">
            {t('find')}
          </ButtonLink>
        </div>
        <Loaded
          query={useFeaturedGroupsQuery()}
          placeholder={<Skeleton count={4} shape="aspect-4/5" className={WINDOWS} />}
        >
          {({ groups }) =>
            groups.nodes.length === 0 ? (
              <p className="text-soft">
                {t('none')}. {t('noneHint')}
              </p>
            ) : (
              <ul className={WINDOWS}>
                {groups.nodes.map((group) => (
                  <GroupWindow key={group.id} group={group} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
    </section>
  );
}
