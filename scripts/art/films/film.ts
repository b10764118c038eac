/** A still layer, drawn once, or one drawn for each frame as `time` runs from 0 to 1 and loops. */
export type Layer = string | ((time: number) => string);

export const WIDTH = 1280;
export const HEIGHT = 720;
