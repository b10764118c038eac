import { ImageUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePeoplePhotoImportMutation } from '#generated/people-transfer.ts';
import { useOutcome } from '#shared/api/outcome.ts';
import { Tick } from '#shared/forms/fields.tsx';
import { Card } from '#shared/ui/card.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { useTransferTexts } from './texts.ts';

/** The server refuses a larger picture, so it is not unpacked. */
const LARGEST_BYTES = 30 * 1024 * 1024;

interface Picture {
  name: string;
  open: () => File | undefined;
}

/** The file itself, or what a zip holds, without the hidden files that a Mac adds. */
async function picturesIn(file: File): Promise<Picture[]> {
  if (!/\.zip$/i.test(file.name)) return [{ name: file.name, open: () => file }];
  const [{ unzipSync }, archive] = [await import('fflate'), new Uint8Array(await file.arrayBuffer())];
  const paths: string[] = [];
  unzipSync(archive, { filter: ({ name }) => (paths.push(name), false) });
  return paths.flatMap((path) => {
    const name = path.replace(/.*\//, '');
    const open = (): File | undefined => {
      const bytes = unzipSync(archive, {
        filter: (entry) => entry.name === path && entry.originalSize <= LARGEST_BYTES,
      })[path];
      return bytes && new File([bytes], name);
    };
    return name && !name.startsWith('.') ? { name, open } : [];
  });
}

interface Tally {
  total: number;
  done: number;
  added: number;
  refusals: string[];
  importId?: string | null;
}

export function PhotosCard(): ReactNode {
  const t = useTransferTexts();
  const outcomeOf = useOutcome();
  const [, importPhoto] = usePeoplePhotoImportMutation();
  const [overwrite, setOverwrite] = useState(false);
  const [tally, setTally] = useState<Tally>();

  async function sendOne({ name, open }: Picture, before: Tally): Promise<Tally> {
    const now = { ...before, done: before.done + 1 };
    const refused = (refusal: string): Tally => ({ ...now, refusals: [...now.refusals, refusal] });
    const file = await Promise.resolve()
      .then(open)
      .catch(() => undefined);
    if (!file) return refused(t('photos.unreadable', { name }));
    // The last one refreshes the list of earlier imports.
    const context = { refetch: now.done === now.total };
    const { payload, problems } = outcomeOf(await importPhoto({ file, overwrite, importId: now.importId }, context));
    const message = problems?.map((problem) => problem.message).join(' ');
    if (message) return refused(message.includes(name) ? message : `${name}: ${message}`);
    return { ...now, added: now.added + 1, importId: payload?.importId };
  }

  async function send(files: File[]): Promise<void> {
    const unpacked = files.map((file) =>
      picturesIn(file).catch((): Picture[] => [{ name: file.name, open: () => undefined }]),
    );
    const pictures = (await Promise.all(unpacked)).flat();
    let now: Tally = { total: pictures.length, done: 0, added: 0, refusals: [] };
    setTally(now);
    for (const picture of pictures) {
      now = await sendOne(picture, now);
      setTally(now);
    }
  }

  return (
    <Card title={t('photos.title')} description={t('photos.description')}>
      <div className="grid grid-cols-1 gap-3">
        <Tick
          label={t('photos.overwrite')}
          checked={overwrite}
          onChange={({ target }) => setOverwrite(target.checked)}
        />
        {tally && tally.done < tally.total ? (
          <ProgressBar label={t('photos.sending')} fraction={tally.done / tally.total} />
        ) : (
          <div>
            <FileButton isSmall multiple accept={`${PICTURE_TYPES},.zip`} onFiles={(files) => void send(files)}>
              <ImageUp className="size-5" /> {t('photos.choose')}
            </FileButton>
          </div>
        )}
        {tally && tally.done === tally.total && (
          <Notice role="status" tone={tally.refusals.length > 0 ? 'info' : 'success'}>
            {t('photos.done', { added: tally.added, total: tally.total })}
          </Notice>
        )}
        <ul className="grid grid-cols-1 gap-1 text-base wrap-anywhere">
          {tally?.refusals.map((refusal, index) => (
            <li key={index}>{refusal}</li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
