import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Translation } from '#platform/text/translation.ts';

export const SETTINGS_ID = 'statements';

/** There is exactly one row. */
@Entity('statement_settings')
@Check('statement_settings_is_single', `id = '${SETTINGS_ID}'`)
export class StatementSettings {
  @PrimaryColumn('text')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  /** Null when it is the name that the site uses. */
  @Column('text', { nullable: true })
  legalName!: string | null;

  @Column('text', { nullable: true })
  ein!: string | null;

  @Column('text', { nullable: true })
  signerName!: string | null;

  @Column('jsonb')
  signerTitle!: Translation;

  @Column('jsonb')
  message!: Translation;
}
