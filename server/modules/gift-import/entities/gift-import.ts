import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Correction, Gift } from '#modules/giving';
import { ImportRun, type CommonChoices } from '#platform/files/spreadsheet/import-run.ts';

export interface GiftImportChoices extends CommonChoices {
  /** Where a fund of the file goes, when not to the fund of its name. Null adds a fund. */
  funds?: { name: string; fundId?: string | null }[] | null;
}

export interface GiftImportCounts {
  added: number;
  refunds: number;
  unchanged: number;
  leftOut: number;
  newDonors: number;
  /** Of the gifts that are added, less the refunds. */
  cents: number;
}

@Entity('gift_import')
@Index(['createdAt', 'id'])
export class GiftImport extends ImportRun<GiftImportChoices, GiftImportCounts> {
  /** The people whom it added. An undo removes those who have gained nothing since. */
  @Column('uuid', { array: true, default: '{}', select: false })
  addedDonorIds!: string[];
}

/** What one row of a file became, so that it is not imported again. An undo deletes these. */
@Entity('gift_import_row')
export class ImportedRow {
  @PrimaryColumn('text')
  fingerprint!: string;

  @Index()
  @ForeignKey(() => GiftImport)
  @Column('uuid')
  importId!: string;

  @Index()
  @ForeignKey(() => Gift)
  @Column('uuid')
  giftId!: string;

  /** Set when the row was a refund of the gift. */
  @ForeignKey(() => Correction)
  @Column('uuid', { nullable: true })
  correctionId!: string | null;

  /** A hash of how the file named the donor, which finds them again even after an edit or a merge. */
  @Column('text', { nullable: true })
  donorKey!: string | null;
}
