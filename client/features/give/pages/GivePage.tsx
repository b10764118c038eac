import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useGivePageQuery, type GivePageQuery } from '#generated/give.ts';
import { useChurch } from '#shared/church/church.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { GiveForm } from '../components/give-form.tsx';
import { OtherWays } from '../components/other-ways.tsx';
import { useGiveTexts } from '../texts.ts';

function Aside({ funds }: Pick<GivePageQuery, 'funds'>): ReactNode {
  const t = useGiveTexts();
  const { takesPayments } = useChurch();
  return (
    <div className="grid grid-cols-1 gap-10">
      {funds.length > 0 && (
        <section className="arch bg-sand rounded-b-3xl px-[min(2rem,8vw)] pt-20 pb-6">
          <h2 className="mx-auto max-w-[11ch] text-center text-3xl">{t('whereItGoes')}</h2>
          <dl className="divide-line mt-5 divide-y">
            {funds.map(({ id, name, description }) => (
              <div key={id} className="py-3.5">
                <dt className="font-display text-clay text-xl">{name}</dt>
                <dd className="text-soft leading-snug">{description}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <section className="grid justify-items-start">
        <h2 className="mb-1 text-2xl">{t('alreadyGiving')}</h2>
        <Link to="/give/history" className="link tap">
          {t('seeHistory')} <ArrowRight className="size-5" />
        </Link>
        {takesPayments && (
          <Link to="/give/recurring" className="link tap">
            {t('manageRecurring')} <ArrowRight className="size-5" />
          </Link>
        )}
      </section>
    </div>
  );
}

function Give(data: GivePageQuery): ReactNode {
  const t = useGiveTexts();
  const isOnline = useChurch().takesPayments && data.funds.length > 0;
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-14 pb-16 md:pb-24 lg:grid-cols-[1.45fr_1fr]">
        {isOnline ? (
          <section className="card relative -mt-10 rounded-3xl max-sm:-mx-2 md:-mt-24">
            <h2 className="mb-5 text-3xl">{t('formTitle')}</h2>
            <GiveForm {...data} />
          </section>
        ) : (
          <section className="pt-6">
            <h2 className="text-title mb-5">{t('ways.title')}</h2>
            <Notice>{t('notOnline')}</Notice>
            <OtherWays ways={data.waysToGive} className="mt-8" />
          </section>
        )}
        <div className="lg:pt-6">
          <Aside funds={data.funds} />
        </div>
      </div>
      {isOnline && (
        <section className="bg-sand band">
          <div className="shell">
            <h2 className="text-title">{t('ways.otherTitle')}</h2>
            <OtherWays
              ways={data.waysToGive}
              className="mt-10 grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))]"
            />
          </div>
        </section>
      )}
    </>
  );
}

export default function GivePage(): ReactNode {
  return (
    <Loaded query={useGivePageQuery()} placeholder={<LoadingPage />}>
      {(data) => <Give {...data} />}
    </Loaded>
  );
}
