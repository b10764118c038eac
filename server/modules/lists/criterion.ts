import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { DayRange } from '#platform/time/day-totals.ts';

/** The headings of the builder's menu, in order. */
export const SECTIONS = {
  person: { en: 'The person', es: 'La persona' },
  contact: { en: 'Contact and home', es: 'Contacto y hogar' },
  involvement: { en: 'Groups, serving and attendance', es: 'Grupos, servicio y asistencia' },
  milestones: { en: 'Milestones', es: 'Momentos importantes' },
  care: { en: 'Health and safety', es: 'Salud y seguridad' },
  giving: { en: 'Giving', es: 'Ofrendas' },
  custom: { en: 'The church’s own fields', es: 'Campos propios de la iglesia' },
} satisfies Record<string, Bilingual>;

export interface Option {
  value: string;
  label: Translation;
}

interface Described {
  /** Stored in saved lists, so it never changes. */
  key: string;
  label: Translation;
  hint?: Bilingual;
  section: keyof typeof SECTIONS;
  /** Needed beside admin:people to use it, and to know of any list that does. */
  scopes?: Scope[];
  options?: (ctx: Context) => Option[] | Promise<Option[]>;
  /** An SQL condition on `person`: those whom neither a condition on it nor its negation may name. */
  leavesOut?: string;
}

/** Something that a person has. */
export interface Detail extends Described {
  /** A `date` is YYYY-MM-DD as text, and a `yearly` day is MM-DD. A person has one `choice`, or many of a `set`. */
  kind: 'text' | 'number' | 'date' | 'yearly' | 'yesNo' | 'choice' | 'set';
  /** SQL on `person`, or on the rows of `through`. Null is unknown. */
  value: string;
  /** For a value in other rows: makes a condition on `person` from a condition on them. */
  through?: (condition: string) => string;
  /** Brings what was typed to the form of `value`. */
  clean?: (typed: string) => string;
  /** The options are suggestions, matched in any case or accents. */
  isOpen?: boolean;
}

/** Something that people do on a day, counted in times or in cents. */
export interface Activity extends Described {
  kind: 'times' | 'money';
  /**
   * SQL that selects `person_id`, `day`, and as `source` the id of an option. Money adds `cents` and `items`. Rows
   * outside the period are dropped, so only those that are sums of several days need to know it.
   */
  rows: string | ((period: DayRange) => string);
  /** What choosing no option means, such as "Any group". */
  anyOption?: Bilingual;
}

export type Criterion = Detail | Activity;

export const isActivity = (criterion: Criterion): criterion is Activity => 'rows' in criterion;

/** Something that would be changed by editing a list, and broken by deleting it. */
export interface ListUse {
  /** Needed to know its name, and to change the rules while it is scheduled. */
  scope: Scope;
  name: string;
  adminPath: string;
  isScheduled: boolean;
}

declare module '#platform/module.ts' {
  interface Module {
    /** What people can be listed by, whoever asks. `today` is the church's. */
    listCriteria?: (ctx: Context, today: string) => Criterion[] | Promise<Criterion[]>;
    listUses?: (ctx: Context, listId: string) => Promise<ListUse[]>;
  }
}

export function optionsFrom(labels: Record<string, Bilingual>): () => Option[] {
  return () => Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** The rows of a table as options, by their translated name. `rows` is SQL that selects `id` and `name`. */
export function optionsAmong(rows: string): (ctx: Context) => Promise<Option[]> {
  return ({ db, language }) =>
    db.query(
      `SELECT id AS value, name AS label FROM (${rows}) named
       ORDER BY fold_text(concat(name->>$1, name->>'en', name->>'es')), id`,
      [language],
    );
}
