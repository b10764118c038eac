export const statements: string[] = [
  `CREATE TABLE "staff_role" (
    "id" text NOT NULL,
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT 1,
    "name" jsonb NOT NULL,
    "scopes" text array NOT NULL,
    "is_read_only" boolean NOT NULL DEFAULT false,
    CONSTRAINT "staff_role_pkey" PRIMARY KEY ("id")
  )`,
  `INSERT INTO staff_role (id, name, is_read_only, scopes)
   SELECT id, jsonb_build_object('en', en, 'es', es), id = 'reviewer',
     ARRAY(SELECT 'admin:' || scope FROM unnest(string_to_array(scopes, ' ')) scope)
   FROM (VALUES
     ('admin', 'Administrator', 'Administrador', '*'),
     ('pastor', 'Pastor', 'Pastor', 'content people medical screening inbox messages pastoral moderation events groups'),
     ('office', 'Office', 'Oficina', 'people inbox messages events groups store'),
     ('treasurer', 'Treasurer', 'Tesorería', 'giving store'),
     ('editor', 'Editor', 'Editor', 'content events'),
     ('moderator', 'Moderator', 'Moderador', 'moderation'),
     ('reviewer', 'Reviewer', 'Revisor', 'settings content people messages events groups store'),
     ('translator', 'Translator', 'Traductor', 'translations')
   ) ready (id, en, es, scopes)`,
];
