import { createContext, useContext, useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useChurch } from '#shared/church/church.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { keepPage } from '#shared/offline/keep-page.ts';
import { headTags, type HeadTag, type PageDescription } from './head-tags.ts';

export interface PageFacts {
  status: number;
  isListed: boolean;
  title: string;
  tags: HeadTag[];
}

/** Present on the server, which writes the document's head from what the page reports. */
export const ReportPageFacts = createContext<((facts: PageFacts) => void) | undefined>(undefined);

export type PageMetaProps = PageDescription & { status?: number };

function writeHead({ title, tags }: PageFacts): void {
  document.title = title;
  document.head.querySelectorAll('[data-page]').forEach((element) => element.remove());
  for (const { name, attributes, json = '' } of tags) {
    const element = Object.assign(document.createElement(name), { textContent: json });
    for (const entry of Object.entries({ ...attributes, 'data-page': '' })) element.setAttribute(...entry);
    document.head.append(element);
  }
}

function documentTitle(page: string, church: string, path: string): string {
  if (path === '/') return `${church} · ${page}`;
  return page.includes(church) ? page : `${page} · ${church}`;
}

export function PageMeta({ status = 200, ...page }: PageMetaProps): ReactNode {
  const church = useChurch();
  const { language } = useLanguage();
  const path = useLocation().pathname.replace(/(.)\/+$/, '$1');
  const isListed = !page.isUnlisted;
  const title = documentTitle(page.title, church.name, path);
  const facts: PageFacts = { status, isListed, title, tags: headTags(page, church, path, language) };
  useContext(ReportPageFacts)?.(facts);
  const serialised = JSON.stringify(facts);
  useEffect(() => writeHead(JSON.parse(serialised) as PageFacts), [serialised]);
  useEffect(() => {
    if (isListed) void keepPage({ path, language });
  }, [isListed, path, language]);
  return null;
}
