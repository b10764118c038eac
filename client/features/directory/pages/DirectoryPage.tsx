import { BookUser, Cake, Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDirectoryQuery, type ListedFragment } from '#generated/directory.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { KnownOnly } from '#shared/approval/known-only.tsx';
import { directionsTo } from '#shared/church/church.tsx';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { MemberName } from '#shared/session/member-name.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { OwnListingCard } from '../components/own-listing-card.tsx';
import { useDirectoryTexts } from '../texts.ts';

function Entry({ entry }: { entry: ListedFragment }): ReactNode {
  const t = useDirectoryTexts();
  const { language } = useLanguage();
  const { about, email, phone, address, birthday } = entry;
  const links = [
    phone && { Icon: Phone, text: formatPhone(phone), href: `tel:${phone}` },
    email && { Icon: Mail, text: email, href: `mailto:${email}` },
    address && { Icon: MapPin, text: address, href: directionsTo(address) },
  ];
  return (
    <li className="flex gap-4 py-5">
      <Avatar person={entry} size={56} />
      <div className="min-w-0 flex-1">
        <h2 className="text-xl">
          <MemberName {...entry} />
        </h2>
        {about && <p className="text-soft">{about}</p>}
        <div className="flex flex-wrap gap-x-6 text-base">
          {links.map(
            (link) =>
              link && (
                <a key={link.href} href={link.href} rel="noreferrer" className="link tap">
                  <link.Icon className="size-4.5" /> <span className="min-w-0">{link.text}</span>
                </a>
              ),
          )}
          {birthday && (
            <span className="tap">
              <Cake className="text-soft size-4.5" /> <span className="sr-only">{t('detail.birthday')}</span>
              {formatBirthday(birthday, language)}
            </span>
          )}
        </div>
      </div>
    </li>
  );
}

function Directory(): ReactNode {
  const t = useDirectoryTexts();
  const { page } = useListParams();
  const nothing = page.search ? 'noMatch' : 'empty';
  return (
    <div>
      <ListToolbar />
      <Loaded query={useDirectoryQuery({ variables: page })}>
        {({ directory: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && (
              <EmptyState icon={BookUser} title={t(`${nothing}.title`)} description={t(`${nothing}.hint`)} />
            )}
            <ul className="divide-line mt-2 divide-y">
              {nodes.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
            <Pager pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </div>
  );
}

export default function DirectoryPage(): ReactNode {
  const t = useDirectoryTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      <MembersOnly>
        <KnownOnly>
          <div className="shell grid grid-cols-1 items-start gap-x-14 gap-y-8 pt-8 pb-20 lg:grid-cols-[minmax(0,1fr)_22rem]">
            <Directory />
            <OwnListingCard />
          </div>
        </KnownOnly>
      </MembersOnly>
    </>
  );
}
