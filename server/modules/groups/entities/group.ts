import { Column, Entity, ForeignKey } from 'typeorm';
import { Image } from '#modules/media';
import { StudyGuide } from '#modules/study-guides';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';

export const GROUP_TOPICS = [
  'bible',
  'prayer',
  'families',
  'women',
  'men',
  'youth',
  'seniors',
  'care',
  'music',
] as const;
export type GroupTopic = (typeof GROUP_TOPICS)[number];

export const ADMISSIONS = ['open', 'request', 'private'] as const;
export type Admission = (typeof ADMISSIONS)[number];

@Entity('study_group')
export class Group extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  name!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('text')
  topic!: GroupTopic;

  @Column('text')
  language!: SpokenLanguage;

  @Column('text')
  admission!: Admission;

  /** Leaders count. Null is no limit. */
  @Column('integer', { nullable: true })
  capacity!: number | null;

  /** 0 is Sunday. */
  @Column('smallint')
  weekday!: number;

  /** HH:MM on the church's wall clock. */
  @Column('text')
  time!: string;

  /** Such as {1,3} for the month's first and third of that weekday. Empty is every week. */
  @Column('smallint', { array: true, default: '{}' })
  weeksOfMonth!: number[];

  /** What anyone who finds the group may know, such as "A home near the park". */
  @Column('jsonb')
  place!: Translation;

  /** Only for those who are in the group now, and the staff who manage groups. */
  @Column('text', { nullable: true })
  homeAddress!: string | null;

  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  imageId!: string | null;

  /** What it studies now: one of the church's guides, a leader's own text, or both. */
  @ForeignKey(() => StudyGuide, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  guideId!: string | null;

  @Column('text', { nullable: true })
  guideText!: string | null;

  /** It has ended: its history stays for the office, and no one is in it. */
  @Column('boolean', { default: false })
  isArchived!: boolean;

  @Column('boolean', { default: false })
  isSample!: boolean;
}
