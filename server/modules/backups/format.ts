import { z } from 'zod';

/** Every later release must go on reading every earlier number. */
export const FORMAT = 1;

export const HEADER = 'backup.json';
export const MEDIA = 'media/';

/** Rows in PostgreSQL's COPY text form, gzipped. Each part holds whole rows. */
export const partName = (table: string, number: number): string =>
  `tables/${table}/${String(number).padStart(6, '0')}.gz`;

export const tableOfPart = (name: string): string | undefined => /^tables\/([^/]+)\/\d+\.gz$/.exec(name)?.[1];

/** Nothing that could lead out of the media folder. */
export const isMediaName = (name: string): boolean => /^media(\/(?!\.\.?(\/|$))[^/\\\0]+)+$/.test(name);

/** The queue's own tables change with its library, so its jobs are saved in this shape instead. */
export const QUEUE = {
  table: 'queued_job',
  columns: { task: 'text', payload: 'json', run_at: 'timestamptz', priority: 'int', attempts_left: 'int', key: 'text' },
};

export const header = z.object({
  format: z.number(),
  createdAt: z.iso.datetime(),
  masterKey: z.string().min(43),
  /** The migrations to run before loading the rows. */
  migrations: z.array(z.string()),
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});

export type Header = z.infer<typeof header>;

/** A condition on a catalogue row: it is in the site's schema, and is not part of an extension. */
export const isOurs = (row: string, namespace: string): string =>
  `${row}.${namespace} = current_schema()::regnamespace
   AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${row}.oid AND deptype = 'e')`;
