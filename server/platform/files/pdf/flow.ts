import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import type { Fonts } from './fonts.ts';
import { PdfPage, wrap, type TextStyle } from './page.ts';

export const COLORS = {
  ink: '#16233F',
  cream: '#FBF7EF',
  clay: '#9C3D1C',
  gold: '#E9B44C',
  sage: '#2F6150',
  muted: '#565E6E',
  line: '#D9DBE0',
};

export const [LEFT, RIGHT] = [72, 540];
const [TOP, BOTTOM] = [60, 728];
const LEADING = 1.35;

export const STYLES = {
  body: { typeface: 'text', size: 11, color: COLORS.ink },
  strong: { typeface: 'bold', size: 11, color: COLORS.ink },
  row: { typeface: 'text', size: 10.5, color: COLORS.ink },
  small: { typeface: 'text', size: 9.5, color: COLORS.muted },
  label: { typeface: 'bold', size: 9.5, color: COLORS.clay },
  heading: { typeface: 'display', size: 14, color: COLORS.ink },
  title: { typeface: 'display', size: 20, color: COLORS.ink },
} satisfies Record<string, TextStyle>;

export interface TableColumn {
  width: number;
  align?: 'right';
}

interface Table {
  heading?: string;
  note?: string;
  columns: TableColumn[];
  titles: string[];
  rows: string[][];
  lastRow?: string[];
  /** Above and below each row's text, in points. */
  padding?: number;
}

/** Lays out text down the page, and starts a new page when it is full. */
export class Flow {
  readonly pages: PdfPage[] = [];
  page: PdfPage;
  y = TOP;

  constructor(readonly fonts: Fonts) {
    this.page = this.newPage();
  }

  private newPage(): PdfPage {
    this.page = new PdfPage(this.fonts);
    this.pages.push(this.page);
    this.y = TOP;
    return this.page;
  }

  /** Returns whether it had to start a page. */
  makeRoom(height: number): boolean {
    const isFull = this.y + height > BOTTOM;
    if (isFull) this.newPage();
    return isFull;
  }

  paragraph(text: string, style: TextStyle, gap = 6): void {
    for (const line of wrap(this.fonts, text, style, RIGHT - LEFT)) {
      this.makeRoom(style.size * LEADING);
      this.page.text(line, LEFT, this.y + style.size, style);
      this.y += style.size * LEADING;
    }
    this.y += gap;
  }

  private row(
    columns: TableColumn[],
    cells: string[],
    style: TextStyle,
    { onNewPage, keep = 0, padding = 2 }: { onNewPage?: () => void; keep?: number; padding?: number } = {},
  ): void {
    const wrapped = columns.map(({ width, align }, index) =>
      wrap(this.fonts, cells[index] ?? '', style, align ? width : width - 10),
    );
    const height = Math.max(...wrapped.map(({ length }) => length)) * style.size * LEADING + 2 * padding;
    if (this.makeRoom(height + keep)) onNewPage?.();
    let x = LEFT;
    for (const [index, { width, align }] of columns.entries()) {
      wrapped[index]?.forEach((line, at) =>
        this.page.text(line, align ? x + width : x, this.y + padding + style.size * (1 + at * LEADING), {
          ...style,
          align,
        }),
      );
      x += width;
    }
    this.y += height;
    this.page.rule(LEFT, RIGHT, this.y, onNewPage ? COLORS.line : COLORS.ink);
  }

  /** The heading and titles repeat on each page. A heading is never left at the foot of one, nor the last row alone at the top. */
  private *tableSteps({ heading, note, columns, titles, rows, lastRow, padding }: Table): Generator<void> {
    this.y += heading ? 14 : 4;
    this.makeRoom((note ? 74 : 58) + (lastRow ? 20 : 0) + (padding ? 30 : 0));
    if (heading) this.paragraph(heading, STYLES.heading, 2);
    if (note) this.paragraph(note, STYLES.small, 3);
    this.row(columns, titles, STYLES.label);
    const onNewPage = (): void => {
      if (heading) this.paragraph(heading, STYLES.heading, 2);
      this.row(columns, titles, STYLES.label);
    };
    for (const [index, cells] of rows.entries()) {
      this.row(columns, cells, STYLES.row, { onNewPage, padding, keep: lastRow && index === rows.length - 1 ? 20 : 0 });
      yield;
    }
    if (lastRow) this.row(columns, lastRow, STYLES.strong);
  }

  table(table: Table): void {
    Array.from(this.tableSteps(table));
  }

  /** For one that may have thousands of rows: other requests are served meanwhile. */
  longTable(table: Table): Promise<void> {
    return eachInTurns(this.tableSteps(table), () => undefined);
  }

  /** Ends the document: every page gets its footer. */
  finish(footer: string, pageNumber: (number: number, count: number) => string): PdfPage[] {
    const style = { ...STYLES.small, size: 8.5 };
    this.pages.forEach((page, index) => {
      page.text(footer, LEFT, 756, style, RIGHT - LEFT - 75);
      page.text(pageNumber(index + 1, this.pages.length), RIGHT, 756, { ...style, align: 'right' });
    });
    return this.pages;
  }
}
