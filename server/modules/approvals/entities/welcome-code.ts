import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

export const WELCOME_CODE_ID = 'welcome';

/** There is at most one row. The code hangs on a wall, so it is stored as it is. */
@Entity('welcome_code')
@Check('welcome_code_is_single', `id = '${WELCOME_CODE_ID}'`)
export class WelcomeCode {
  @PrimaryColumn('text')
  id!: string;

  @Column('text')
  code!: string;
}
