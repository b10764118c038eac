import type { Letterhead } from '#modules/church';
import type { Context } from '#platform/context.ts';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import type { Order } from './order.ts';

export type Omission =
  'deceased' | 'inactive' | 'organization' | 'child' | 'noName' | 'noAddress' | 'notListed' | 'noDate';

export type Reasons<Person> = Partial<Record<Omission, (person: Person) => boolean>>;

/** Sets aside each person under the first reason that applies to them. */
export function sift<Person>(
  people: Person[],
  reasons: Reasons<Person>,
): { kept: Person[]; leftOut: Map<Omission, Person[]> } {
  const leftOut = new Map<Omission, Person[]>();
  let kept = people;
  for (const [reason, applies] of Object.entries(reasons)) {
    const gone = kept.filter(applies);
    if (gone.length > 0) leftOut.set(reason as Omission, gone);
    kept = kept.filter((person) => !applies(person));
  }
  return { kept, leftOut };
}

/** What a document will hold, worked out before any of it is drawn. */
export interface Plan {
  title: string;
  /** Of labels, people, certificates, entries or sections. */
  count: number;
  leftOut?: Map<Omission, { id: string; name: string }[]>;
  pages: (paper: Letterhead) => Iterable<PdfPage> | AsyncIterable<PdfPage>;
}

/** The context's language is the document's. */
export type Planner = (ctx: Context, order: Order) => Promise<Plan>;
