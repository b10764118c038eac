import { Column, Entity, ForeignKey } from 'typeorm';
import { Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('leader')
export class Leader extends ContentRow {
  @Column('integer')
  position!: number;

  /** Null until the church enters it; the site then shows the title alone. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  biography!: Translation;

  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  portraitId!: string | null;
}
