"""A kitchen along one wall, and a table for two by the window."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.space import placed
from modelling.surfaces import Surface
from props import decor, dining, kitchen, lamps, outdoors, plants
from props.shell import CEILING, Opening, Shell, skirting
from props.windows import curtains, window

SHELL = Shell(width=4.6, depth=5.3)
WINDOW = Opening(x=(-3.2, -0.6), z=(0.1, 2.36))
TALL_UNITS = 1
TABLE = (1.05, -1.45)


def build(is_fitted: bool) -> list[Surface]:
    wall = Surface("wall", surfaces.PAINT, "#e2dfd9")
    floor = Surface("floor", surfaces.PARQUET, "#bda68a")
    boards = surfaces.skirting()

    _shell(floor.material, wall.material, boards.material, is_fitted)
    with placed((*TABLE, 0)):
        dining.table_for_two()
    lamps.dome_pendant(*TABLE, rim=1.78)
    decor.framed_print((0.5, 1.14), (1.17, 2.03), decor.ARCH_AND_SUN)
    _light()
    level_camera((3.1, -4.75, 1.36), turn=11, lens=27, shift=-0.08)
    if not is_fitted:
        with placed((4.1, -0.5, 0)):
            plants.potted_tree(1.8, seed=4)
        return [wall, floor, boards]

    units = kitchen.one_wall(TALL_UNITS, SHELL.width, wall.material)
    return [wall, floor, boards, *units.surfaces]


def _shell(floor: Material, walls: Material, boards: Material, is_fitted: bool) -> None:
    SHELL.build(floor, walls, left=[WINDOW])
    units = kitchen.extent(TALL_UNITS, SHELL.width)
    skirting((0, units[0] if is_fitted else SHELL.width), boards)
    with SHELL.on_right_wall():
        skirting((-kitchen.UNIT_FACE if is_fitted else 0.014, SHELL.depth), boards)
    with SHELL.on_left_wall():
        skirting((-SHELL.depth, 0), boards)
        window(WINDOW, sashes=3, watts=66)
        curtains((-3.7, -0.05), [(-3.6, -3.1), (-0.7, -0.12)], materials.sheer())
        outdoors.balcony((-5, 3))
        outdoors.park((2, 18), seed=5)


def _light() -> None:
    lighting.daylight(sun_direction=(1, 0.14, -0.66), sun_strength=5)
    lighting.fill_light((0.9, -4.6, 1.55), (3.6, -0.6, 1.3), (1.4, 1.7), 28, spread=115)
    lighting.fill_light((3.4, -5.2, 1.3), (3.4, 0, 1.3), (2.0, 1.9), 17)
    lighting.downlight((1.9, 4.1), (-1.7, -1.3), CEILING - 0.02, 10)
