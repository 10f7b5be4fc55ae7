"""One wall of kitchen units. Rooms move it to where they want it."""

from dataclasses import dataclass

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.shapes import block, box, wall_disc
from modelling.space import Span, centred, divided, inset, middle, placed
from modelling.surfaces import Surface
from props import appliances, decor, plants, tableware
from props.cabinets import carcass, front, level_handle, upright_handle
from props.shell import CEILING

PLINTH = 0.1
WORKTOP = (0.872, 0.905)
COUNTER = WORKTOP[1]
END_PANEL = 0.02

BASE_UNITS = (3.0, 5.38)
TALL_UNIT = 0.6
UNIT_FACE = -0.6
WALL_UNITS = (4.19, BASE_UNITS[1])
WALL_UNIT_FACE = -0.36
WALL_UNIT_HEIGHT = (1.56, 2.32)
SPLASHBACK = (BASE_UNITS[0] - END_PANEL, BASE_UNITS[1])
SHELF_TOPS = (1.59, 1.97)
SINK = ((3.64, 4.15), (-0.53, -0.14))
HOB = (4.5, 5.07)


@dataclass(frozen=True)
class Kitchen:
    splashback: Surface
    fronts: Surface
    worktop: Surface
    handles: Surface
    taps: Surface

    @property
    def surfaces(self) -> list[Surface]:
        return [self.splashback, self.fronts, self.worktop, self.handles, self.taps]


def extent(tall_units: int, end: float) -> Span:
    """Where along the wall a kitchen stands that ends at `end`."""
    width = BASE_UNITS[1] + END_PANEL + tall_units * TALL_UNIT - SPLASHBACK[0]
    return (end - width, end)


def one_wall(tall_units: int, end: float, bulkhead: Material) -> Kitchen:
    start = extent(tall_units, end)[0]
    tiles = (start, COUNTER)
    kitchen = Kitchen(
        Surface("splashback", surfaces.GLAZED_TILE, "#e9e7e1", tiles, follows="wall"),
        Surface("fronts", surfaces.LACQUER, "#aab0a3"),
        Surface("worktop", surfaces.POLISHED_STONE, "#e6e3dd", (start, UNIT_FACE)),
        surfaces.handles(),
        surfaces.taps(),
    )
    with placed((start - SPLASHBACK[0], 0, 0)):
        _base_units(kitchen)
        height = (COUNTER, WALL_UNIT_HEIGHT[0])
        box(SPLASHBACK, (-0.01, 0), height, kitchen.splashback.material, 0.001)
        _wall_units(kitchen.fronts.material, bulkhead)
        _tall_units(tall_units, kitchen, bulkhead)
        _open_shelves()
        _things_on_the_counter()
        strip = WALL_UNIT_HEIGHT[0] - 0.04
        lit = inset(WALL_UNITS, 0.04)
        lighting.downlight(lit, (-0.18, -0.16), strip, 1.7, lighting.WARM)
    return kitchen


def _base_units(kitchen: Kitchen) -> None:
    fronts, handles = kitchen.fronts.material, kitchen.handles.material
    height = (PLINTH, WORKTOP[0] - 0.002)
    drawers = [(PLINTH, 0.41), (0.41, 0.72), (0.72, height[1])]
    # Only a lining behind the fronts, which leaves room for the sink's bowl.
    carcass(BASE_UNITS, (UNIT_FACE + 0.02, UNIT_FACE + 0.04), height)
    box(BASE_UNITS, (-0.53, 0), (0, PLINTH), fronts)
    box((SPLASHBACK[0], BASE_UNITS[0]), (UNIT_FACE, 0), (0, height[1]), fronts)
    for unit in divided(BASE_UNITS, 4):
        holds_sink = unit[0] < middle(SINK[0]) < unit[1]
        for z in [height] if holds_sink else drawers:
            front(unit, UNIT_FACE, z, fronts)
            level_handle((middle(unit), UNIT_FACE, z[1] - 0.06), 0.22, handles)

    slab = (SPLASHBACK[0] - 0.01, BASE_UNITS[1])
    depth = (UNIT_FACE - 0.025, 0)
    appliances.worktop_with_sink(slab, depth, WORKTOP, SINK, kitchen.worktop.material)
    appliances.hob(HOB, (-0.56, -0.07), COUNTER)
    with placed((middle(SINK[0]), -0.08, COUNTER), turn=-38):
        appliances.swan_neck_tap(kitchen.taps.material)


def _wall_units(fronts: Material, bulkhead: Material) -> None:
    bottom, top = WALL_UNIT_HEIGHT
    body = (WALL_UNIT_FACE + 0.02, 0)
    side = (WALL_UNITS[0] - END_PANEL, WALL_UNITS[0])
    carcass(WALL_UNITS, body, (bottom + 0.015, top))
    box(side, (WALL_UNIT_FACE, 0), WALL_UNIT_HEIGHT, fronts)
    block(WALL_UNITS, body, (bottom, bottom + 0.015), fronts)
    block((side[0], WALL_UNITS[1]), body, (top, CEILING), bulkhead)
    for door in ((WALL_UNITS[0], HOB[0]), HOB, (HOB[1], WALL_UNITS[1])):
        front(door, WALL_UNIT_FACE, WALL_UNIT_HEIGHT, fronts)
    appliances.extractor(HOB, WALL_UNIT_FACE, bottom)


def _tall_units(count: int, kitchen: Kitchen, bulkhead: Material) -> None:
    fronts, handles = kitchen.fronts.material, kitchen.handles.material
    top, split = WALL_UNIT_HEIGHT[1], WORKTOP[0]
    start = BASE_UNITS[1] + END_PANEL
    units = (start, start + count * TALL_UNIT)
    body = (UNIT_FACE + 0.02, 0)
    carcass(units, body, (PLINTH, top))
    box(units, (-0.53, 0), (0, PLINTH), fronts)
    box((BASE_UNITS[1], start), (UNIT_FACE, 0), (0, top), fronts)
    block((BASE_UNITS[1], units[1]), body, (top, CEILING), bulkhead)
    for index, unit in enumerate(divided(units, count)):
        edge = unit[0] + 0.06 if index == count - 1 else unit[1] - 0.06
        for z, handle in (((PLINTH, split), 0.66), ((split, top), 1.14)):
            front(unit, UNIT_FACE, z, fronts)
            upright_handle((edge, UNIT_FACE, handle), 0.3, handles)


def _open_shelves() -> None:
    x = (SPLASHBACK[0], WALL_UNITS[0] - END_PANEL)
    for top in SHELF_TOPS:
        box(x, (-0.25, 0), (top - 0.03, top), materials.oak())
    lower, upper = SHELF_TOPS
    y, ceramic = -0.13, materials.ceramic()
    for plate in range(6):
        tableware.bowl((3.17, y, lower + plate * 0.011), 0.115, 0.022, ceramic)
    for bowl in range(3):
        tableware.bowl(
            (3.45, y, lower + bowl * 0.022), 0.08, 0.06, materials.stoneware()
        )
    tableware.cup((3.68, y, lower), 0.04, 0.09, ceramic)
    tableware.cup((3.79, y, lower), 0.04, 0.09, ceramic)
    tableware.jar((3.97, y, lower), 0.17)
    tableware.jar((4.08, y, lower), 0.12)
    with placed((3.14, y - 0.02, upper)):
        plants.potted_herb(seed=2)
    tableware.vase((3.4, y, upper), 0.07, 0.22, materials.terracotta())
    decor.book_stack((3.98, y, upper), ["#5c6660", "#e9e6df"], turn=-6, size=0.9)


def _things_on_the_counter() -> None:
    with placed((3.18, -0.085, COUNTER), tilt=-9):
        box(centred(0.22), (0, 0.018), (0, 0.34), materials.oak("z"), bevel=0.008)
    with placed((3.3, -0.11, COUNTER), tilt=-10):
        wall_disc((0, 0, 0.12), 0.12, 0.016, materials.walnut())
    tableware.utensil_pot((4.35, -0.13, COUNTER))
    tableware.casserole((4.92, -0.3, COUNTER + 0.006))
    olive_oil = materials.plain("#26301a", 0.1)
    tableware.vase((5.24, -0.13, COUNTER), 0.033, 0.26, olive_oil, neck=0.38)
