"""What the washrooms have in common. Walls are at y = 0."""

from bpy.types import Material

from modelling import materials, surfaces
from modelling.shapes import box, disc, tube
from modelling.space import Span, divided, inset, middle, placed
from modelling.surfaces import Surface
from props import decor, joinery, sanitary
from props.cabinets import FRONT_THICKNESS, carcass, front, level_handle
from props.shell import Opening

DEPTH = 0.48
CABINET_HEIGHT = (0.3, 0.78)
COUNTER = 0.8


def tiles(accent_start: float) -> tuple[Surface, Surface, Surface]:
    """Of the walls, the floor and the accent wall."""
    corner = (accent_start, 0)
    return (
        Surface("wall-tile", surfaces.SATIN_TILE, "#dedad2"),
        Surface("floor-tile", surfaces.FLOOR_TILE, "#b0aca4"),
        Surface(
            "accent-tile", surfaces.GLAZED_TILE, "#dedad2", corner, follows="wall-tile"
        ),
    )


def washstand(x: Span, columns: int, taps: Material, is_fitted: bool) -> list[Surface]:
    """A basin on a cabinet, whose surfaces it gives, or else on a shelf."""
    with placed((middle(x), -0.26, COUNTER)):
        sanitary.countertop_basin(0.52, 0.36)
    sanitary.wall_mixer(middle(x), 1.07, taps)
    slab = (CABINET_HEIGHT[1] if is_fitted else COUNTER - 0.08, COUNTER)
    box(inset(x, -0.005), (-DEPTH - 0.008, 0), slab, materials.plain("#e9e7e2", 0.3))
    if is_fitted:
        return _cabinet(x, columns)
    waste_trap(middle(x), -0.26, slab[0])
    decor.basket((x[0] + 0.24, -0.26, 0), 0.18, 0.32)
    return []


def waste_trap(x: float, y: float, top: float) -> None:
    enamel = materials.white_enamel()
    tube([(x, y, top), (x, y, top - 0.14)], 0.016, enamel)
    disc((x, y, top - 0.22), 0.029, 0.11, enamel)
    tube([(x, y, top - 0.15), (x, 0, top - 0.15)], 0.016, enamel)


def mirrored_door(start: float) -> None:
    """For the wall behind the camera. Reflections do not follow the choice."""
    with placed((0, -0.06, 0)):
        door = Opening((start, start + 0.84), (0, joinery.DOOR_HEIGHT))
        joinery.panel_door(door, materials.white_enamel(), materials.steel())


def _cabinet(x: Span, columns: int) -> list[Surface]:
    vanity = Surface("vanity", surfaces.LACQUER, "#b39a7a", (x[0], CABINET_HEIGHT[0]))
    handles = surfaces.handles()
    inside = inset(x, FRONT_THICKNESS)
    for side in ((x[0], inside[0]), (inside[1], x[1])):
        box(side, (-DEPTH, 0), CABINET_HEIGHT, vanity.material)
    carcass(inside, (FRONT_THICKNESS - DEPTH, 0), CABINET_HEIGHT)
    for column in divided(inside, columns):
        for z in divided(CABINET_HEIGHT, 2):
            front(column, -DEPTH, z, vanity.material)
            level_handle((middle(column), -DEPTH, z[1] - 0.055), 0.24, handles.material)
    return [vanity, handles]
