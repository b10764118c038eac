export const statements: string[] = [
  `ALTER TABLE "person" ADD "deleted_at" TIMESTAMP WITH TIME ZONE`,
  `ALTER TABLE "household" ADD "deleted_at" TIMESTAMP WITH TIME ZONE`,
  `ALTER TABLE "consent" ALTER COLUMN "person_id" DROP NOT NULL`,
];
