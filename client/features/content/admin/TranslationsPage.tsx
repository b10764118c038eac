import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useTranslationConfirmMutation,
  useTranslationGapsQuery,
  type GapFragment,
} from '#generated/translation-gaps.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useContentAdminTexts } from './texts.ts';

function Gap({ id, kind, name, field, language, isMissing, adminPath, text }: GapFragment): ReactNode {
  const t = useContentAdminTexts();
  const act = useAction();
  const [{ fetching }, confirm] = useTranslationConfirmMutation();
  return (
    <li className="grid grid-cols-1 gap-3 p-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <h2 className="min-w-0 font-sans text-base leading-snug font-semibold">
          <span className="text-soft block text-sm font-normal">
            {kind} · {field}
          </span>
          {name}
        </h2>
        <Badge tone={isMissing ? 'error' : 'info'}>{t(`gaps.${isMissing ? 'missing' : 'behind'}.${language}`)}</Badge>
      </div>
      <dl className="grid gap-2 sm:grid-cols-2">
        {LANGUAGES.map((each) => (
          <div key={each} lang={each} className="bg-cream min-w-0 rounded-xl px-3 py-2">
            <dt className="text-soft text-sm">{LANGUAGE_NAMES[each]}</dt>
            <dd className="line-clamp-6 leading-snug whitespace-pre-line">{text[each] || '—'}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <ButtonLink isSmall to={adminPath}>
          {t('gaps.fix')}
        </ButtonLink>
        {!isMissing && (
          <Button
            isSmall
            variant="quiet"
            isBusy={fetching}
            onClick={() => void act(confirm({ id }), t('gaps.confirmed'))}
          >
            {t('gaps.confirm')}
          </Button>
        )}
      </div>
    </li>
  );
}

export default function TranslationsPage(): ReactNode {
  const t = useContentAdminTexts();
  return (
    <ListPage
      title={t('gaps.title')}
      description={t('gaps.description')}
      query={useTranslationGapsQuery({ variables: useListParams().page })}
      empty={{ icon: Languages, title: t('gaps.none'), description: t('gaps.noneHint') }}
    >
      {(gaps) => (
        <ul className="border-line divide-line divide-y rounded-2xl border bg-white">
          {gaps.map((gap) => (
            <Gap key={gap.id} {...gap} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
