import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Gives whether files are being dragged. The whole window takes them: dropped beside the zone, one
 * would replace the office. With `capture`, nothing else on the page gets them.
 */
export function useFileDrop(take: (data: DataTransfer) => void, { capture = false } = {}): boolean {
  const [isDragging, setDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (capture) event.stopPropagation();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer);
  });
  useEffect(() => {
    const gone = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { capture, signal: gone.signal });
    return () => gone.abort();
  }, [capture]);
  return isDragging;
}
