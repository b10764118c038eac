export const INK = '#16233F';
export const CREAM = '#FBF7EF';
export const CLAY = '#9C3D1C';
export const GOLD = '#E9B44C';
export const SAGE = '#2F6150';

export const NIGHT = '#0E172D';
export const DUSK = '#34446F';
export const MAUVE = '#856680';
export const ROSE = '#D3876B';
export const PEACH = '#F3C08A';
export const LIGHT = '#FFE9B4';
export const SAND = '#EFDDBD';
export const POPPY = '#E27F2B';
export const TERRACOTTA = '#C05F33';
export const OCHRE = '#C58A3B';
export const BARK = '#45291F';
export const PINE = '#1A3838';
export const OLIVE = '#82935A';
export const MIST = '#A3BDB2';

export function mix(from: string, to: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const start = parseInt(from.slice(at, at + 2), 16);
    const end = parseInt(to.slice(at, at + 2), 16);
    return Math.round(start + (end - start) * amount)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
