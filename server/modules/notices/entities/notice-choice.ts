import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account } from '#modules/identity';
import type { Topic } from './notice.ts';

/** Whether a member wants a topic's notices by email or text. Without a row or a value, the default applies. */
@Entity('notice_choice')
export class NoticeChoice {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;

  @PrimaryColumn('text')
  topic!: Topic;

  @Column('boolean', { nullable: true })
  byEmail!: boolean | null;

  @Column('boolean', { nullable: true })
  byText!: boolean | null;

  /** For texts, this is the record of consent. */
  @Column('timestamptz')
  chosenAt!: Date;
}
