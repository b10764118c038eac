import { Download } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useCertifiedMilestonesQuery, usePrintoutCreateMutation, type PrintoutInput } from '#generated/printing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDay } from '#shared/format.ts';
import { LANGUAGE_NAMES, LANGUAGES, useLanguage } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { usePrintingTexts } from './texts.ts';
import { useDownload } from './use-download.ts';

function DownloadButton({
  input,
  label,
  children,
}: {
  input: PrintoutInput;
  label: string;
  children: ReactNode;
}): ReactNode {
  const act = useAction();
  const [{ fetching }, create] = usePrintoutCreateMutation();
  const [isDownloading, download] = useDownload();
  return (
    <Button
      isSmall
      aria-label={label}
      isBusy={fetching || isDownloading}
      onClick={() => void act(create({ input }, { refetch: false })).then(download)}
    >
      <Download className="size-5" /> {children}
    </Button>
  );
}

/** Shown once the person has a baptism or a membership. Their own language comes first. */
export default function CertificatesCard({ personId: id }: { personId: string }): ReactNode {
  const t = usePrintingTexts();
  const { language: reading } = useLanguage();
  const [{ data }] = useCertifiedMilestonesQuery({ variables: { id }, pause: use(ReadOnly) });
  const person = data?.person;
  const certified = person?.milestones.flatMap(({ kind, date }) =>
    kind === 'baptism' || kind === 'membership' ? { kind, date } : [],
  );
  if (!person || !certified?.length) return null;
  const languages = [person.language, ...LANGUAGES.filter((each) => each !== person.language)];
  return (
    <Card title={t('certificates.name')}>
      <ul className="grid grid-cols-1 gap-4">
        {certified.map(({ kind, date }, index) => {
          const name = `${t(`certificates.${kind}`)} · ${date ? formatDay(date, reading) : t('certificates.undated')}`;
          return (
            <li key={index}>
              <p className="mb-1.5 font-semibold">{name}</p>
              <div className="flex flex-wrap gap-2">
                {languages.map((language) => (
                  <DownloadButton
                    key={language}
                    label={`${name} · ${LANGUAGE_NAMES[language]}`}
                    input={{
                      kind: 'certificates',
                      people: { personIds: [id] },
                      milestones: [kind],
                      from: date,
                      to: date,
                      language,
                    }}
                  >
                    {LANGUAGE_NAMES[language]}
                  </DownloadButton>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
