export const statements: string[] = [`ALTER TABLE "session" ADD "portal_left_at" TIMESTAMP WITH TIME ZONE`];
