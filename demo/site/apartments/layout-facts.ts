/** Sales figures that the designer's API does not hold. Areas are in square metres. */
export const LAYOUT_FACTS: Record<string, { rooms: number; area: number }> = {
  '1A': { rooms: 1, area: 31.9 },
  '1B': { rooms: 1, area: 31.64 },
  '2A': { rooms: 2, area: 49.1 },
  '3A': { rooms: 3, area: 69 },
  '3B': { rooms: 2, area: 69.45 },
};
