import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { ChurchEvent } from '#modules/events';
import { StoredDocument } from '#modules/media';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** A note, a file or a link for those enrolled in a term. */
@Entity('class_material')
export class Material extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  notes!: Translation;

  @Column('text', { nullable: true })
  link!: string | null;

  /** Always a private document, opened only by a signed URL. */
  @Index()
  @ForeignKey(() => StoredDocument)
  @Column('uuid', { nullable: true })
  documentId!: string | null;
}
