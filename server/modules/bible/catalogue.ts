import type { Language } from '#platform/text/locale.ts';

export interface OfferedBible {
  code: string;
  name: string;
  language: Language;
  debianPackage: string;
  debianModule: string;
  ebibleModule: string;
}

/** The public-domain translations that the site can fetch. A language's first is its default. */
export const OFFERED_BIBLES: OfferedBible[] = [
  {
    code: 'KJV',
    name: 'King James Version',
    language: 'en',
    debianPackage: 'sword-text-kjv',
    debianModule: 'engKJV2006eb',
    ebibleModule: 'engKJV2006eb',
  },
  {
    code: 'RV1909',
    name: 'Reina-Valera 1909',
    language: 'es',
    debianPackage: 'sword-text-sparv',
    debianModule: 'spaRV1909eb',
    ebibleModule: 'spaRV1909eb',
  },
  {
    code: 'WEB',
    name: 'World English Bible',
    language: 'en',
    debianPackage: 'sword-text-web',
    debianModule: 'engWEB2015eb',
    ebibleModule: 'engweb2025peb',
  },
];

export const offeredAs = (moduleId: string): OfferedBible | undefined =>
  OFFERED_BIBLES.find(({ debianModule, ebibleModule }) =>
    [debianModule, ebibleModule].some((id) => id.toLowerCase() === moduleId.toLowerCase()),
  );
