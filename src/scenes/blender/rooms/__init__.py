"""The stock rooms. Each models itself and returns its surfaces in layer order.

It is told whether to have its kitchen, wardrobe or vanity, which a buyer may not get.
"""

from collections.abc import Callable

from modelling.surfaces import Surface
from rooms import bathroom, bedroom, hallway, kitchen_compact, kitchen_living
from rooms import shower_room, wc

ROOMS: dict[str, Callable[[bool], list[Surface]]] = {
    "kitchen-living": kitchen_living.build,
    "kitchen-compact": kitchen_compact.build,
    "bedroom": bedroom.build,
    "bathroom": bathroom.build,
    "shower-room": shower_room.build,
    "wc": wc.build,
    "hallway": hallway.build,
}
