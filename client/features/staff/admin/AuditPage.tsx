import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAuditEntriesQuery, type AuditEntriesQuery } from '#generated/audit.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { auditLabel } from './audit-labels.ts';
import { useStaffTexts } from './texts.ts';
import { isReadable, useAuditFacts } from './use-audit-facts.ts';
import { useScopeName } from './use-scope-name.ts';

type Entry = AuditEntriesQuery['auditEntries']['nodes'][number];

const GOOD_OUTCOMES = ['SIGNED_IN', 'TWO_FACTOR_ASKED', 'ENROLMENT_ASKED', 'LINK_SENT'] as const;

function Change({ action, subject, details, roleNames }: Entry): ReactNode {
  const t = useStaffTexts();
  const scopeName = useScopeName();
  const factsIn = useAuditFacts();
  const { language } = useLanguage();
  const {
    outcome,
    roles: _,
    scopes = [],
    access,
    ...others
  } = details as { outcome?: string; roles?: string[]; scopes?: string[]; access?: 'readOnly' };
  const good = GOOD_OUTCOMES.find((each) => each === outcome);
  const roles = roleNames && (roleNames.join(', ') || t('log.noRoles'));
  const facts = [
    isReadable(subject) && subject,
    roles,
    access && t('log.readOnly'),
    ...scopes.map(scopeName),
    ...factsIn(others),
  ];
  return (
    <>
      <span className="font-semibold">{auditLabel(action, language)}</span>{' '}
      {outcome && <Badge tone={good ? 'success' : 'error'}>{t(good ? `log.outcome.${good}` : 'log.refused')}</Badge>}
      <span className="text-soft block text-sm">{facts.filter(Boolean).join(' · ')}</span>
    </>
  );
}

export default function AuditPage(): ReactNode {
  const t = useStaffTexts();
  const format = useFormat();
  const { page, get, linkWith } = useListParams();
  const query = useAuditEntriesQuery({ variables: { ...page, userId: get('user') } });
  const name = get('user') && query[0].data?.auditEntries.nodes[0]?.actorName;
  return (
    <AdminPage title={t('log.title')} description={name ? t('log.onlyBy', { name }) : t('log.description')}>
      <ListToolbar>
        {get('user') && (
          <ButtonLink isSmall to={linkWith({ user: null })}>
            {t('log.everyone')}
          </ButtonLink>
        )}
      </ListToolbar>
      <PagedList
        query={query}
        empty={{ icon: History, title: t('log.empty') }}
        columns={[
          { title: t('log.what'), cell: (entry) => <Change {...entry} /> },
          {
            title: t('log.who'),
            cell: ({ actorKind, actorName, ip }) => (
              <span className="wrap-anywhere">
                {actorKind === 'system' ? t('log.command') : actorName} <span className="text-soft text-sm">{ip}</span>
              </span>
            ),
          },
          { title: t('log.when'), cell: ({ createdAt }) => format.instant(createdAt) },
        ]}
      />
    </AdminPage>
  );
}
