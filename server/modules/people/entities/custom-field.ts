import { Column, Entity } from 'typeorm';
import type { Scope } from '#platform/access/actor.ts';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

export const CUSTOM_FIELD_TYPES = ['text', 'number', 'date', 'yesNo', 'choice'] as const;
export type CustomFieldType = (typeof CUSTOM_FIELD_TYPES)[number];

/** What staff need besides admin:people. The person also sees and edits a field for `self`. */
export const AUDIENCE_SCOPES = {
  self: 'admin:people',
  office: 'admin:people',
  medical: 'admin:medical',
  screening: 'admin:screening',
  pastoral: 'admin:pastoral',
  giving: 'admin:giving',
  administrators: 'admin:*',
} as const satisfies Record<string, Scope>;
export type FieldAudience = keyof typeof AUDIENCE_SCOPES;

export interface Choice {
  id: string;
  label: Translation;
}

/** A detail that the church itself added to every record. The values are in `Person.customValues`. */
@Entity('custom_field')
export class CustomField extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  name!: Translation;

  @Column('text')
  type!: CustomFieldType;

  @Column('jsonb', { default: [] })
  choices!: Choice[];

  @Column('text')
  audience!: FieldAudience;
}
