export const CATEGORIES = ['worship', 'study', 'fellowship', 'outreach', 'youth', 'celebration'] as const;
export type Category = (typeof CATEGORIES)[number];
