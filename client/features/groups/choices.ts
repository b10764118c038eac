export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6] as const;
export const WEEKS = ['1', '2', '3', '4', '5'] as const;
export const TOPICS = ['bible', 'prayer', 'families', 'women', 'men', 'youth', 'seniors', 'care', 'music'] as const;
