import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account } from './account.ts';

/** An account's authenticator app and recovery codes. With passkeys alone, the app is never enrolled. */
@Entity('second_factor')
export class SecondFactor {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;

  @Column('text')
  sealedSecret!: string;

  /** False until a first code shows that the app has the secret. */
  @Column('boolean')
  isEnrolled!: boolean;

  /** The 30-second step of the last accepted code. No code from it or before it works again. */
  @Column('integer')
  lastStep!: number;

  @Column('text', { array: true })
  recoveryDigests!: string[];
}
