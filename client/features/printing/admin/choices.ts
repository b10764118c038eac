import type { DirectoryEdition, MilestoneKind, PrintoutInput, PrintoutKind } from '#generated/printing.ts';
import type { Language } from '#shared/i18n/language.ts';

export const KINDS: PrintoutKind[] = ['labels', 'directory', 'callList', 'certificates', 'register', 'annualReport'];
export const MILESTONES: MilestoneKind[] = ['baptism', 'dedication', 'membership', 'wedding', 'funeral'];
export const CERTIFIED = ['baptism', 'membership'] as const;
export const LABELS_ON_A_SHEET = 30;

/** Named as the API's fields are, so that a problem shows at its own. */
export interface Choices {
  people: string | null;
  /** Null is each person's own, or the reader's where the document is not for one person. */
  language: Language | null;
  isPerPerson: boolean;
  isByPostalCode: boolean;
  hasLogo: boolean;
  firstLabel: number;
  edition: DirectoryEdition;
  hasUnreached: boolean;
  certificate: (typeof CERTIFIED)[number];
  from: string;
  to: string;
  milestones: MilestoneKind[];
  fromYear: number | null;
  toYear: number | null;
  year: number;
  withoutSections: string[];
}

export function firstChoices(today: string, listId: string | null): Choices {
  const year = Number(today.slice(0, 4));
  // Until the spring, the report that is wanted is last year's.
  const reportYear = today.slice(5) < '04' ? year - 1 : year;
  return {
    people: listId,
    language: null,
    isPerPerson: false,
    isByPostalCode: false,
    hasLogo: true,
    firstLabel: 1,
    edition: 'listed',
    hasUnreached: false,
    certificate: 'baptism',
    from: '',
    to: '',
    milestones: MILESTONES,
    fromYear: null,
    toYear: null,
    year: reportYear,
    withoutSections: [],
  };
}

const OPTIONS: Record<PrintoutKind, (choices: Choices) => Partial<PrintoutInput>> = {
  labels: ({ isPerPerson, isByPostalCode, hasLogo, firstLabel }) => ({
    isPerPerson,
    isByPostalCode,
    hasLogo,
    firstLabel,
  }),
  directory: ({ edition }) => ({ edition }),
  callList: ({ hasUnreached }) => ({ hasUnreached }),
  certificates: ({ certificate, from, to }) => ({ milestones: [certificate], from: from || null, to: to || null }),
  register: ({ milestones, fromYear, toYear }) => ({ milestones, fromYear, toYear }),
  annualReport: ({ year, withoutSections }) => ({ year, withoutSections, people: null }),
};

export function inputOf(kind: PrintoutKind, choices: Choices): PrintoutInput {
  const { people, language } = choices;
  return { kind, language, people: people ? { listId: people } : null, ...OPTIONS[kind](choices) };
}
