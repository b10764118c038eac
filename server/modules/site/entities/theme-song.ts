import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

export const THEME_SONG_ID = 'song';

/** There is exactly one row. Without either link, the site has no song. */
@Entity('theme_song')
@Check('theme_song_is_single', `id = '${THEME_SONG_ID}'`)
export class ThemeSong {
  @PrimaryColumn('text')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  @Column('text', { nullable: true })
  title!: string | null;

  @Column('text', { nullable: true })
  spotifyLink!: string | null;

  @Column('text', { nullable: true })
  appleLink!: string | null;
}
