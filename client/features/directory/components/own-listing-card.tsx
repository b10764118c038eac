import { useState, type ReactNode } from 'react';
import {
  useDirectoryListingRemoveMutation,
  useDirectoryListingSaveMutation,
  useOwnListingQuery,
  type DirectoryDetail,
  type OwnListingQuery,
} from '#generated/directory.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useIsKnown } from '#shared/approval/waiting-notice.tsx';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import { CheckboxGroup, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useDirectoryTexts } from '../texts.ts';

type Listing = OwnListingQuery['viewer']['directoryListing'];

function SharingDialog({ listing, onClose }: { listing: Listing; onClose: () => void }): ReactNode {
  const t = useDirectoryTexts();
  const { language } = useLanguage();
  const [, save] = useDirectoryListingSaveMutation();
  const { name, photo, email, phone, address, birthday } = listing.available;
  const known: Record<DirectoryDetail, string | null> = {
    photo: photo && t('own.profilePhoto'),
    email,
    phone: phone && formatPhone(phone),
    address,
    birthday: birthday && formatBirthday(birthday, language),
  };
  const form = useForm({
    initial: { shares: listing.shares, about: listing.about ?? '' },
    send: (input) => save({ input }),
    onSuccess() {
      showToast({ title: t('own.saved') });
      onClose();
    },
  });
  const details = Object.keys(known) as DirectoryDetail[];
  return (
    <FormDialog
      title={t('own.choose')}
      submitLabel={listing.isListed ? undefined : t('own.confirm')}
      {...{ form, onClose }}
    >
      <p>{t('own.explanation', { name })}</p>
      <CheckboxGroup
        label={t('own.alsoShow')}
        {...form.field('shares')}
        choices={details.map((value) => ({
          value,
          label: t(`detail.${value}`),
          hint: known[value] ?? t('own.unknown'),
        }))}
      />
      <TextField isOptional label={t('own.about')} hint={t('own.aboutHint')} {...form.field('about')} />
    </FormDialog>
  );
}

function Choices({ listing }: { listing: Listing }): ReactNode {
  const t = useDirectoryTexts();
  const act = useAction();
  const [, remove] = useDirectoryListingRemoveMutation();
  const [isChoosing, setChoosing] = useState(false);
  const isKnown = useIsKnown();
  const changed = listing.changedDetails.map((detail) => t(`detail.${detail}`));
  const shown = [t('detail.name'), ...listing.shares.map((detail) => t(`detail.${detail}`))];
  return (
    <>
      <p>
        {listing.isListed
          ? t(isKnown ? 'own.listed' : 'own.waiting', { details: shown.join(', ').toLowerCase() })
          : t('own.unlisted')}
      </p>
      {changed.length > 0 && (
        <Notice className="mt-3">{t('own.changed', { details: changed.join(', ').toLowerCase() })}</Notice>
      )}
      <div className="mt-4 flex flex-wrap gap-2">
        <Button isSmall onClick={() => setChoosing(true)}>
          {t(listing.isListed ? 'own.change' : 'own.join')}
        </Button>
        {listing.isListed && (
          <Button isSmall variant="quiet" onClick={() => void act(remove({}), t('own.removed'))}>
            {t('own.leave')}
          </Button>
        )}
      </div>
      {isChoosing && <SharingDialog listing={listing} onClose={() => setChoosing(false)} />}
    </>
  );
}

export function OwnListingCard(): ReactNode {
  return (
    <Card title={useDirectoryTexts()('own.title')}>
      <Loaded query={useOwnListingQuery()}>{({ viewer }) => <Choices listing={viewer.directoryListing} />}</Loaded>
    </Card>
  );
}
