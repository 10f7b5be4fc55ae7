import { setFlagsFromString } from 'node:v8';

/** Left to itself, V8 lets a busy heap grow to several times what is in use before collecting. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
