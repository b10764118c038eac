export type Point = readonly [x: number, y: number];
export interface Picture {
  width: number;
  height: number;
  body: string;
}
/** A colour spaced evenly among its neighbours, or one placed exactly. */
type Stop = string | readonly [offset: number, colour: string, opacity?: number];

export const TURN = Math.PI * 2;

// Shapes ask for a gradient or clip in place; `toSvg` gathers the ones that a picture uses.
const definitions = new Map<string, string>();

function define(tag: string, attributes: string, content: string): string {
  const element = `<${tag} id="@" ${attributes}>${content}</${tag}>`;
  const id = definitions.get(element) ?? `d${definitions.size}`;
  definitions.set(element, id);
  return `url(#${id})`;
}

export function toSvg({ width, height, body }: Picture, attributes = ''): string {
  const used = new Set(body.match(/(?<=url\(#)d\d+/g));
  const defs = [...definitions].filter(([, id]) => used.has(id)).map(([element, id]) => element.replace('@', id));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${attributes}><defs>${defs.join('')}</defs>${body}</svg>`;
}

function stopList(stops: readonly Stop[]): string {
  return each(stops, (stop, index) => {
    const [offset, colour, opacity = 1] = typeof stop === 'string' ? [index / (stops.length - 1), stop] : stop;
    return `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
  });
}

export function down(...stops: Stop[]): string {
  return define('linearGradient', 'x2="0" y2="1"', stopList(stops));
}

export function across(...stops: Stop[]): string {
  return define('linearGradient', '', stopList(stops));
}

export function radial([x, y]: Point, reach: number, ...stops: Stop[]): string {
  return define('radialGradient', `cx="${x}" cy="${y}" r="${reach}"`, stopList(stops));
}

export function clip(outline: string, body: string): string {
  return `<g clip-path="${define('clipPath', '', `<path d="${outline}"/>`)}">${body}</g>`;
}

export function shape(outline: string, fill: string, opacity = 1): string {
  return `<path d="${outline}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function line(course: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${course}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  corner = 0,
  opacity = 1,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string, opacity = 1): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, opacity = 1): string {
  return oval(x, y, radius, radius, fill, opacity);
}

export function ring(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0Z`;
}

/** Soft light, or soft shadow in a dark colour. A gradient renders far faster than a blur. */
export function glow(x: number, y: number, rx: number, colour: string, opacity = 1, ry = rx): string {
  const falloff = [1, 0.86, 0.6, 0.36, 0.19, 0.08, 0.025, 0].map((alpha, step): Stop => [step / 7, colour, alpha]);
  return oval(x, y, rx, ry, radial([0.5, 0.5], 0.5, ...falloff), opacity);
}

export function place(x: number, y: number, scale: number, body: string, degrees = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${body}</g>`;
}

export function stretch(x: number, y: number, body: string): string {
  return `<g transform="scale(${x} ${y})">${body}</g>`;
}

export function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => string): string {
  return items.map(draw).join('');
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function cycle(colours: readonly string[], index: number): string {
  return colours[Math.floor(index) % colours.length] ?? 'none';
}

export type Random = (low: number, high: number) => number;

/** Seeded, so that rendering again gives the same pictures. */
export function seeded(seed: number): Random {
  let state = seed * 7919 + 104729;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
}

/** A swing between -1 and 1 that returns to its start as `time` runs from 0 to 1. */
export function wave(time: number, phase = 0): number {
  return Math.sin(TURN * (time + phase));
}
