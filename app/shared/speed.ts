export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const SPEED_FACTOR: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.29, instant: 0 };
