import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePersonMergeMutation } from '#generated/people-changes.ts';
import { useMergePreviewQuery, type MergePreviewQuery, type MergeSideFragment } from '#generated/person-profile.ts';
import { FactList } from '#shared/admin/fact-list.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { addressesOf, PersonClues, personPath } from '../person-parts.tsx';
import { usePersonFacts } from '../profile/facts.tsx';
import { usePeopleTexts } from '../texts.ts';

type Preview = MergePreviewQuery['personMergePreview'];

function Side({ label, person }: { label: string; person: MergeSideFragment }): ReactNode {
  return (
    <p className="border-line min-w-0 rounded-2xl border p-4">
      <span className="eyebrow block">{label}</span>
      <span className="font-semibold">{person.name}</span>
      <PersonClues person={person} />
    </p>
  );
}

function Outcome({ preview: { from, into, result, setAside } }: { preview: Preview }): ReactNode {
  const t = usePeopleTexts();
  const answer = (isGranted: boolean): string => t(isGranted ? 'consent.yes' : 'consent.no');
  const accounts = [...into.accounts, ...from.accounts].flatMap(addressesOf);
  return (
    <>
      <section className="border-line rounded-2xl border bg-white p-4">
        <h3 className="mb-3 text-lg">{t('merge.result')}</h3>
        <FactList
          facts={[
            [t('name'), result.name],
            [t('status'), t(`statuses.${result.status}`)],
            ...Object.values(usePersonFacts(result)).flat(),
            [t('household.title'), result.household?.name],
            [t('consent.email'), answer(result.wantsEmail)],
            [t('consent.text'), answer(result.wantsTexts)],
          ]}
        />
      </section>
      {setAside.length > 0 && (
        <section>
          <h3 className="text-lg">{t('merge.setAside')}</h3>
          <ul className="mt-1 list-disc pl-6">
            {setAside.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {accounts.length > 0 && <Notice>{t('merge.accounts', { accounts: accounts.join(', ') })}</Notice>}
      <p>{t('merge.consequence')}</p>
    </>
  );
}

export function MergeDialog({
  personId,
  otherId,
  onClose,
}: {
  personId: string;
  otherId: string;
  onClose: () => void;
}): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [pair, setPair] = useState({ intoId: personId, fromId: otherId });
  const query = useMergePreviewQuery({ variables: pair, requestPolicy: 'network-only' });
  const [{ fetching }, merge] = usePersonMergeMutation();

  async function confirm({ from, into }: Preview): Promise<void> {
    const request = merge({ fromId: from.id, intoId: into.id, fromVersion: from.version, intoVersion: into.version });
    if (!(await act(request, t('merge.done')))) return;
    onClose();
    await navigate(personPath(into.id), { replace: true });
  }

  // As when the merge went through, but its answer was lost.
  if (query[0].error?.graphQLErrors[0]?.extensions['code'] === 'NOT_FOUND') {
    return (
      <Dialog title={t('merge.title')} onClose={onClose}>
        <Notice role="status">{t('merge.gone')}</Notice>
      </Dialog>
    );
  }
  return (
    <Dialog isWide title={t('merge.title')} onClose={onClose}>
      <Loaded query={query}>
        {({ personMergePreview: preview }) => (
          <div className="grid grid-cols-1 gap-4">
            <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
              <Side label={t('merge.stays')} person={preview.into} />
              <Side label={t('merge.goes')} person={preview.from} />
            </div>
            <Button
              isSmall
              className="justify-self-center"
              onClick={() => setPair({ intoId: pair.fromId, fromId: pair.intoId })}
            >
              <ArrowLeftRight className="size-4" /> {t('merge.swap')}
            </Button>
            <Outcome preview={preview} />
            <div className="flex flex-wrap justify-end gap-3">
              <Button onClick={onClose}>{common('cancel')}</Button>
              <Button variant="primary" isBusy={fetching || query[0].fetching} onClick={() => void confirm(preview)}>
                {t('merge.confirm')}
              </Button>
            </div>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
