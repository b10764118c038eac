import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListPage } from '#shared/admin/list-page.tsx';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import type { PageInfo } from '#shared/ui/pager.tsx';
import type { Query } from '#shared/ui/states.tsx';
import { useModerationTexts } from './texts.ts';

interface Mute {
  id: string;
  endsAt: string | null;
  member: { name: string };
}

interface Props {
  description: string;
  query: Query<{ mutes: Mute[] | { nodes: Mute[]; totalCount: number; pageInfo: PageInfo } }>;
  lift: (mute: { id: string }) => Promise<MutationAnswer<MutationData>>;
}

export function MuteList({ lift, ...page }: Props): ReactNode {
  const t = useModerationTexts();
  const act = useAction();
  const format = useFormat();
  return (
    <ListPage
      {...page}
      title={t('mutes.title')}
      empty={{ icon: Volume2, title: t('mutes.none'), description: t('mutes.noneHint') }}
      columns={[
        { title: t('mutes.member'), cell: ({ member }) => <strong className="font-semibold">{member.name}</strong> },
        { title: t('mutes.until'), cell: ({ endsAt }) => (endsAt ? format.instant(endsAt) : t('mutes.noEnd')) },
        {
          cell: ({ id, member: { name } }) => (
            <Button
              isSmall
              aria-label={`${t('mutes.lift')}: ${name}`}
              onClick={() => void act(lift({ id }), t('mutes.lifted'))}
            >
              {t('mutes.lift')}
            </Button>
          ),
        },
      ]}
    />
  );
}
