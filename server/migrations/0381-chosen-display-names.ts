export const statements: string[] = [
  // Nothing stored tells a name that was chosen from one that was copied, so none counts as chosen.
  `ALTER TABLE "account" ADD "is_display_name_chosen" boolean NOT NULL DEFAULT false`,
];
