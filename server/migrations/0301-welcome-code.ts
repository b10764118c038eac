export const statements: string[] = [
  `CREATE TABLE "welcome_code" (
    "id" text NOT NULL,
    "code" text NOT NULL,
    CONSTRAINT "welcome_code_is_single" CHECK (id = 'welcome'),
    CONSTRAINT "welcome_code_pkey" PRIMARY KEY ("id")
  )`,
];
