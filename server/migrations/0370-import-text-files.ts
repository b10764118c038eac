export const statements: string[] = [
  `ALTER TABLE "people_import" ADD "text_file" bytea`,
  `ALTER TABLE "gift_import" ADD "text_file" bytea`,
];
