import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StudyHubQuery } from '#generated/study-hub.ts';
import { useFormat } from '#shared/format.ts';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { useStudyTexts } from '../texts.ts';
import { GuidePicture } from './guide-picture.tsx';

type Guide = StudyHubQuery['currentStudyGuide'];

function Featured({ guide }: { guide: Guide }): ReactNode {
  const t = useStudyTexts();
  const format = useFormat();
  return (
    <div className="mt-8 md:mt-12">
      {guide && <p className="eyebrow mb-3">{t('thisWeek')}</p>}
      <h2 className="text-title md:text-6xl">{guide?.title ?? t('noGuide')}</h2>
      {guide && (
        <p className="text-accent mt-4 font-semibold">
          <Facts>{[guide.passage.name, format.day(guide.day, 'full')]}</Facts>
        </p>
      )}
      <p className="text-lead text-soft mt-3 max-w-[46ch]">{guide ? guide.summary : t('description')}</p>
      <div className="mt-7 flex flex-wrap gap-3">
        {guide && (
          <ButtonLink variant="primary" to={guide.path}>
            {t('openGuide')}
          </ButtonLink>
        )}
        <ButtonLink to="/past-bible-studies">{t('past.title')}</ButtonLink>
      </div>
    </div>
  );
}

interface Props {
  /** Undefined while it loads. */
  guide: Guide | undefined;
  /** One line, for someone who came to read a passage. */
  isBrief: boolean;
}

/** Opens the study page. */
export function ThisWeek({ guide, isBrief }: Props): ReactNode {
  const t = useStudyTexts();
  const title = <h1 className={`text-2xl ${isBrief ? 'max-sm:sr-only' : ''}`}>{t('title')}</h1>;
  return (
    <div className="on-ink">
      <PageMeta title={t('title')} description={t('description')} />
      {isBrief ? (
        <div className="shell flex flex-wrap items-center justify-between gap-x-6 pb-3 print:hidden">
          {title}
          <Link to="/study" className="link tap text-base">
            {t('thisWeek')} <ArrowRight className="size-4" />
          </Link>
        </div>
      ) : (
        <div className="shell grid min-h-96 grid-cols-1 gap-x-16 pt-4 pb-14 md:grid-cols-[1fr_320px] md:pb-20">
          <div>
            {title}
            {guide !== undefined && <Featured guide={guide} />}
          </div>
          {guide !== undefined && <GuidePicture image={guide?.image} className="self-center max-md:hidden" />}
        </div>
      )}
    </div>
  );
}
