import { useState, type ReactNode } from 'react';
import { useAnnouncementsQuery, type AnnouncementsQuery } from '#generated/announcements.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useAnnouncementTexts } from '../texts.ts';

type News = AnnouncementsQuery['announcements']['nodes'][number];

const COUNTS = { latest: 3, all: 100 };

function Announcement({ news, isLead }: { news: News; isLead?: boolean }): ReactNode {
  const t = useAnnouncementTexts();
  const day = useFormat().day(wallClock(news.publishAt, useChurch().timeZone).slice(0, 10));
  return (
    <article className={isLead ? '' : 'border-line border-t py-5'}>
      <p className="text-soft text-sm">
        {day} {news.isForMembers && <strong className="text-sage font-semibold">· {t('forMembers')}</strong>}
      </p>
      <h3 className={isLead ? 'text-title mt-1 mb-4' : 'mt-1 mb-2 text-2xl'}>{news.title}</h3>
      <FormattedText html={news.html} className={isLead ? 'text-lead' : 'text-soft'} />
    </article>
  );
}

/** The first announcement is shown larger. With none, the band is left out. */
export function AnnouncementsBand(): ReactNode {
  const t = useAnnouncementTexts();
  const [first, setFirst] = useState(COUNTS.latest);
  const query = useAnnouncementsQuery({ variables: { first } });
  if (query[0].data?.announcements.nodes.length === 0) return null;
  return (
    <section id="announcements" className="shell pt-10 pb-14 md:pb-20">
      <h2 className="eyebrow mb-5 font-sans">{t('title')}</h2>
      <Loaded query={query}>
        {({ announcements: { nodes, pageInfo } }) => (
          <div className="grid grid-cols-1 gap-x-20 gap-y-8 lg:grid-cols-[1.2fr_1fr]">
            {nodes[0] && <Announcement news={nodes[0]} isLead />}
            <div className="empty:hidden">
              {nodes.slice(1).map((news) => (
                <Announcement key={news.id} news={news} />
              ))}
              {pageInfo.hasNextPage && first < COUNTS.all && (
                <Button isSmall onClick={() => setFirst(COUNTS.all)}>
                  {t('more')}
                </Button>
              )}
            </div>
          </div>
        )}
      </Loaded>
    </section>
  );
}
