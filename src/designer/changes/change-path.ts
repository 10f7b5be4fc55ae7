/** Where staff draw up a change for an apartment. */
export function changePath(apartmentId: number): string {
  return `/office/change/${apartmentId}`;
}

export function apartmentChangedAt(path: string): number | undefined {
  return Number(/^\/office\/change\/(\d{1,9})\/?$/.exec(path)?.[1]) || undefined;
}
