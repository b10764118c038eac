import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

export const AUDIO_TYPES = { mp3: 'audio/mpeg', m4a: 'audio/x-m4a' };
export type AudioFormat = keyof typeof AUDIO_TYPES;

@Entity('audio')
export class Audio extends StoredRow {
  @Column('text')
  format!: AudioFormat;

  @Column('integer')
  size!: number;

  @Column('integer')
  seconds!: number;
}
