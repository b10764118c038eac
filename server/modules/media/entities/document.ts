import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { DocumentFormat } from '../document-formats.ts';

@Entity('document')
export class StoredDocument extends StoredRow {
  /** What a download is called. It ends in the format that the content proved to be. */
  @Column('text')
  name!: string;

  @Column('text')
  format!: DocumentFormat;

  @Column('integer')
  size!: number;

  /** Served only through a link that expires. */
  @Column('boolean', { default: false })
  isClosed!: boolean;
}
