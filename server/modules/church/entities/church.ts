import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Image } from '#modules/media';

export const CHURCH_ID = 'church';

/** There is exactly one row. */
@Entity('church')
@Check('church_is_single', `id = '${CHURCH_ID}'`)
export class Church {
  @PrimaryColumn('text')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  name!: string;

  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  logoId!: string | null;

  @Column('text')
  street!: string;

  @Column('text')
  city!: string;

  @Column('text')
  region!: string;

  @Column('text')
  postalCode!: string;

  @Column('text', { nullable: true })
  mapPlace!: string | null;

  @Column('text')
  phone!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text')
  timeZone!: string;

  @Column('text', { nullable: true })
  facebookUrl!: string | null;

  @Column('text', { nullable: true })
  youtubeUrl!: string | null;
}
