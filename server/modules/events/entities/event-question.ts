import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';
import { ChurchEvent } from './event.ts';

@Entity('event_question')
export class EventQuestion extends StoredRow {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  label!: Translation;

  /** One on each line, in the same order in both languages. With none, the answer is typed. */
  @Column('jsonb')
  choices!: Translation;

  @Column('boolean')
  isRequired!: boolean;
}
