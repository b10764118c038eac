import { SearchX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSiteSearchQuery, type SiteSearchQuery } from '#generated/site-search.ts';
import { useFormat } from '#shared/format.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { SearchBox } from '#shared/ui/list-controls.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useSearchTexts } from '../texts.ts';

const KINDS = ['page', 'event', 'sermon', 'study'] as const;
const IDEAS = ['times', 'prayer', 'psalm', 'children'] as const;

type Hit = SiteSearchQuery['search'][number];

function Group({ kind, hits, words }: { kind: Hit['kind']; hits: Hit[]; words: string }): ReactNode {
  const t = useSearchTexts();
  const format = useFormat();
  if (hits.length === 0) return null;
  return (
    <section className="border-line grid grid-cols-1 gap-x-14 gap-y-2 border-t py-7 md:grid-cols-[14rem_1fr]">
      <div>
        <h2 className="eyebrow font-sans md:pt-2">{t(`kind.${kind}`)}</h2>
        {kind === 'sermon' && (
          <Link to={`/sermons?search=${encodeURIComponent(words)}#archive`} className="link tap text-base">
            {t('inArchive')}
          </Link>
        )}
      </div>
      <ul className="grid grid-cols-1 gap-5">
        {hits.map(({ path, title, summary, day }) => (
          <li key={path} className="group relative">
            <Link
              to={path}
              className="font-display group-hover:text-accent text-2xl leading-tight after:absolute after:inset-0"
            >
              {title}
            </Link>
            <p className="text-soft measure line-clamp-3">
              {day && <span className="text-ink font-semibold">{format.day(day)}. </span>}
              {summary}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Results({ words }: { words: string }): ReactNode {
  const t = useSearchTexts();
  return (
    <Loaded query={useSiteSearchQuery({ variables: { words } })} placeholder={<Skeleton shape="h-20" />}>
      {({ search: hits }) => (
        <>
          <p role="status" className="text-soft pb-4 text-base">
            {t('count', { count: hits.length })}
          </p>
          {hits.length === 0 && <EmptyState icon={SearchX} title={t('none', { words })} description={t('noneHint')} />}
          {KINDS.map((kind) => (
            <Group key={kind} {...{ kind, words }} hits={hits.filter((hit) => hit.kind === kind)} />
          ))}
        </>
      )}
    </Loaded>
  );
}

function Ideas(): ReactNode {
  const t = useSearchTexts();
  const { linkWith } = useListParams();
  return (
    <p className="flex flex-wrap items-center gap-2">
      <span className="text-soft mr-2">{t('try')}</span>
      {IDEAS.map((idea) => (
        <Link key={idea} to={linkWith({ search: t(`idea.${idea}`) })} className="chip">
          {t(`idea.${idea}`)}
        </Link>
      ))}
    </p>
  );
}

export default function SearchPage(): ReactNode {
  const t = useSearchTexts();
  const words = useListParams().page.search?.trim();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After the router has moved focus to the new page.
    const timer = setTimeout(() => box.current?.querySelector('input')?.focus());
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <PageMeta isUnlisted title={t('title')} description={t('description')} />
      <div className="on-ink pt-6 pb-10 md:pt-10 md:pb-14">
        <div className="shell">
          <h1 className="text-title">{t('title')}</h1>
          <p className="text-soft mt-2">{t('description')}</p>
          <div ref={box} role="search" className="mt-5 flex max-w-2xl [&_input]:min-h-14 [&_input]:text-xl">
            <SearchBox label={t('box')} />
          </div>
        </div>
      </div>
      <div className="shell min-h-[45dvh] pt-8 pb-16">{words ? <Results words={words} /> : <Ideas />}</div>
    </>
  );
}
