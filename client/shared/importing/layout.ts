export type DateOrder = 'monthFirst' | 'dayFirst';
export type Encoding = 'utf8' | 'utf16' | 'utf32' | 'windows1252' | 'macRoman';

export interface SheetRow {
  number: number;
  cells: string[];
}

export interface SheetColumn {
  index: number;
  heading: string;
  field: string | null;
  samples: string[];
  needsDecision: boolean;
  isWithheld: boolean;
}

/** The API's SheetLayout, which every kind of import previews. */
interface Layout {
  sheets: string[];
  sheet: string;
  encoding: Encoding | null;
  headingRow: number;
  topRows: SheetRow[];
  columns: SheetColumn[];
  passedOver: SheetRow[];
  dates: {
    order: DateOrder | null;
    basis: 'chosen' | 'evidence' | 'assumed' | 'unclear' | 'conflict' | 'unneeded';
    example: string | null;
  };
}

/** The API's SheetReadingInput. */
export interface Reading {
  sheet?: string;
  encoding?: Encoding | null;
  headingRow?: number;
  dateOrder?: DateOrder | null;
  columns?: { index: number; field: string | null }[];
}

export interface ReadingProps {
  layout: Layout;
  reading: Reading;
  onChange: (reading: Reading) => void;
}

/** What the API says of every kind of import. */
export interface ImportRun {
  id: string;
  createdAt: string;
  fileName: string;
  actorName: string;
  status: 'draft' | 'running' | 'done' | 'failed' | 'undone';
  progress: number;
}

export const importPath = (listPath: string, id: string): string => `${listPath}?file=${id}`;
