import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

export type FilmFormat = 'mp4' | 'webm';

@Entity('film')
export class Film extends StoredRow {
  @Column('text')
  format!: FilmFormat;
}
