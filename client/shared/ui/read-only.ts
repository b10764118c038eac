import { createContext } from 'react';

/** True where the portal's user may only look. Forms are then disabled, and a `Button` shows only if it `onlyLooks`. */
export const ReadOnly = createContext(false);
