export interface Layer {
  address: string;
  /** Its place from the bottom. */
  at: number;
  /** Which change of the picture brought it, counting from 1. */
  turn: number;
}

export interface Layers {
  wanted: Layer[];
  /** These stay beneath the wanted ones until those have faded in. */
  replaced: Layer[];
  turn: number;
  /** Layers of this turn and later ones are out of sight, until all of them have loaded. */
  hiddenFrom: number;
}

export const NO_LAYERS: Layers = { wanted: [], replaced: [], turn: 0, hiddenFrom: 1 };

/** Keeps every layer that is the same as before, and the whole if all are. */
export function withAddresses(layers: Layers, addresses: string[]): Layers {
  const { hiddenFrom } = layers;
  const turn = layers.turn + 1;
  const wanted = addresses.map((address, at) =>
    layers.wanted[at]?.address === address ? layers.wanted[at] : { address, at, turn },
  );
  const left = layers.wanted.filter((layer) => !wanted.includes(layer));
  if (left.length === 0 && wanted.length === layers.wanted.length) return layers;
  const replaced = wanted.some((layer) => layer.turn >= Math.min(turn, hiddenFrom))
    ? [...layers.replaced, ...left].filter((layer) => layer.turn < hiddenFrom)
    : [];
  return { wanted, replaced, turn, hiddenFrom };
}
