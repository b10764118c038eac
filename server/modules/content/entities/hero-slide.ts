import { Column, Entity, ForeignKey } from 'typeorm';
import { Film, Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

export const STARTER_FILMS = ['sunday', 'byop', 'pumpkins', 'study'] as const;
export type StarterFilm = (typeof STARTER_FILMS)[number];

/** One slide of the home page's hero, with the film that plays behind it. */
@Entity('hero_slide')
export class HeroSlide extends ContentRow {
  @Column('integer')
  position!: number;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  detail!: Translation;

  /** Plays while there is no film of the church's own. */
  @Column('text')
  starterFilm!: StarterFilm;

  @ForeignKey(() => Film)
  @Column('uuid', { nullable: true })
  filmId!: string | null;

  /** Present exactly when the film is. */
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  posterId!: string | null;
}
