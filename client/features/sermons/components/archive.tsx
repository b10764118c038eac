import { Headphones, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSermonsQuery, type SermonArchiveQuery } from '#generated/sermons.ts';
import { LANGUAGES } from '#shared/i18n/language.ts';
import { useMediaTexts } from '#shared/media/texts.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { ListSelect, SearchBox } from '#shared/ui/list-controls.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useSermonTexts } from '../texts.ts';
import { SermonList } from './sermon-list.tsx';

type Filters = SermonArchiveQuery['sermonFilters'];

function FilterMenus({ filters }: { filters: Filters }): ReactNode {
  const t = useSermonTexts();
  const media = useMediaTexts();
  const plain = (value: string | number): { value: string; label: string } => ({
    value: String(value),
    label: String(value),
  });
  const menus = [
    ['series', filters.series.map(({ id, title }) => ({ value: id, label: title }))],
    ['spoken', LANGUAGES.map((value) => ({ value, label: media(`spoken.${value}`) }))],
    ['speaker', filters.speakers.map(plain)],
    ['book', filters.books.map(({ osis, name }) => ({ value: osis, label: name }))],
    ['year', filters.years.map(plain)],
  ] as const;
  return menus.map(
    ([name, choices]) =>
      choices.length > 0 && (
        <ListSelect
          key={name}
          param={name}
          label={t(`filter.${name}`)}
          choices={[{ value: '', label: t(`any.${name}`) }, ...choices]}
        />
      ),
  );
}

export function Archive({ filters }: { filters: Filters }): ReactNode {
  const t = useSermonTexts();
  const { page, get, choice } = useListParams();
  const series = filters.series.find(({ id }) => id === get('series'));
  const chosen = {
    seriesId: series?.id,
    spokenLanguage: choice('spoken', LANGUAGES),
    speaker: choice('speaker', filters.speakers),
    book: filters.books.find(({ osis }) => osis === get('book'))?.osis,
    year: filters.years.find((year) => String(year) === get('year')),
  };
  const query = useSermonsQuery({ variables: { ...page, ...chosen } });
  const isNarrowed = [page.search, ...Object.values(chosen)].some(Boolean);
  const showAll = (
    <ButtonLink isSmall to="/sermons">
      {t('showAll')}
    </ButtonLink>
  );
  if (filters.years.length === 0) return <EmptyState icon={Headphones} title={t('none')} description={t('noneHint')} />;
  return (
    <section
      id="archive"
      className="shell grid grid-cols-1 items-start gap-x-14 gap-y-6 py-12 md:py-20 lg:grid-cols-[19rem_1fr]"
    >
      <div className="lg:sticky lg:top-32">
        <h2 className="text-title">{series?.title ?? t('archive')}</h2>
        {series?.description && <p className="text-soft mt-2">{series.description}</p>}
        <div role="search" className="mt-5 flex flex-wrap gap-2 lg:*:basis-full">
          <SearchBox label={t('search')} />
          <FilterMenus filters={filters} />
        </div>
      </div>
      <Loaded query={query} placeholder={<Skeleton shape="h-40" />}>
        {({ sermons: { nodes, totalCount, pageInfo } }) => (
          <div>
            <div className="flex min-h-14 flex-wrap items-center justify-between gap-x-4 pb-3">
              <p role="status" className="text-soft text-base">
                {t('count', { count: totalCount })}
              </p>
              {isNarrowed && showAll}
            </div>
            {nodes.length > 0 ? (
              <SermonList sermons={nodes} />
            ) : (
              <EmptyState icon={SearchX} title={t('noMatch')} description={t('noMatchHint')} />
            )}
            <Pager pageInfo={pageInfo} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
