import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';
import { StudyGuide } from './study-guide.ts';

/** A row of its own, so that members' answers follow it when it is reworded or moved. */
@Entity('study_question')
export class StudyQuestion extends StoredRow {
  @Index()
  @ForeignKey(() => StudyGuide, { onDelete: 'CASCADE' })
  @Column('uuid')
  guideId!: string;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  text!: Translation;
}
