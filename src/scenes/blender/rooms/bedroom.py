"""A double bedroom with a wall of wardrobes and the morning sun from the right."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.space import centred, placed
from modelling.surfaces import Surface
from props import beds, decor, joinery, lamps, outdoors, plants, seating, tableware
from props.shell import CEILING, Opening, Shell, skirting
from props.windows import curtains, window

SHELL = Shell(width=5.0, depth=5.9)
WINDOW = Opening(x=(0.55, 3.25), z=(0.1, 2.36))
DOOR = Opening(x=(0.92, 1.76), z=(0, joinery.DOOR_HEIGHT))
WARDROBE = (-2.1, 0.0)
BED_CENTRE = 3.42
BED_WIDTH = 1.6
BEDSIDES = centred(BED_WIDTH + 0.68, BED_CENTRE)


def build(is_fitted: bool) -> list[Surface]:
    wall = Surface("wall", surfaces.PAINT, "#dfdbd3")
    floor = Surface("floor", surfaces.PARQUET, "#bda68a")
    door = Surface("door", surfaces.LACQUER, "#eeede9", (DOOR.x[0], 0))
    boards, handles = surfaces.skirting(), surfaces.handles()

    _shell(floor.material, wall.material, boards.material, is_fitted)
    joinery.panel_door(DOOR, door.material, handles.material)
    joinery.light_switch(DOOR.x[1] + 0.2)
    _furnish()
    _light()
    level_camera((3.35, -5.15, 1.36), turn=10.5, lens=27, shift=-0.085)
    if not is_fitted:
        _reading_corner()
        return [wall, floor, boards, door, handles]

    wardrobe = Surface("wardrobe", surfaces.LACQUER, "#b3a590")
    with SHELL.on_left_wall():
        joinery.wardrobe(WARDROBE, 2, wardrobe.material, handles.material)
    return [wall, floor, boards, door, wardrobe, handles]


def _shell(floor: Material, walls: Material, boards: Material, is_fitted: bool) -> None:
    SHELL.build(floor, walls, back=[DOOR], right=[WINDOW])
    corner = joinery.WARDROBE_DEPTH if is_fitted else 0
    skirting((corner, DOOR.x[0] - joinery.ARCHITRAVE_WIDTH), boards)
    skirting((DOOR.x[1] + joinery.ARCHITRAVE_WIDTH, SHELL.width), boards)
    with SHELL.on_left_wall():
        skirting((-SHELL.depth, WARDROBE[0] if is_fitted else -0.014), boards)
    with SHELL.on_right_wall():
        skirting((0.014, SHELL.depth), boards)
        window(WINDOW, sashes=3, watts=56)
        curtains((0.05, 3.8), [(0.1, 0.62), (3.15, 3.75)], materials.sheer())
        outdoors.park((-30, -10), seed=6)


def _furnish() -> None:
    with placed((BED_CENTRE, 0, 0)):
        beds.double_bed(BED_WIDTH)
        decor.rug(centred(BED_WIDTH + 0.4), (-2.28, -0.85))
        decor.framed_print(centred(1.14), (1.36, 2.08), decor.HILLS)
    for x in BEDSIDES:
        with placed((x, 0, 0)):
            beds.bedside_table()
        lamps.globe_pendant(x, -0.24, centre=1.36, radius=0.1)
    top = beds.BEDSIDE_HEIGHT
    decor.book_stack((BEDSIDES[0], -0.22, top), ["#5c6660", "#e9e6df"], -8, size=0.85)
    tableware.cup((BEDSIDES[0], -0.22, top + 0.048), 0.036, 0.07, materials.stoneware())
    with placed((BEDSIDES[1], -0.22, top)):
        tableware.vase((0, 0, 0), 0.06, 0.2, materials.charcoal())
        plants.eucalyptus((0, 0, 0.16), 0.42, seed=3)


def _reading_corner() -> None:
    with placed((0.62, -1.35, 0), turn=62):
        seating.lounge_chair()
    with placed((0.36, -0.42, 0)):
        lamps.floor_lamp()
    with SHELL.on_left_wall():
        decor.framed_print((-1.62, -0.98), (1.22, 2.08), decor.TWO_HALVES)


def _light() -> None:
    lighting.daylight(sun_direction=(-1, 0.12, -0.5), sun_strength=4.2)
    lighting.fill_light((4.6, -5.2, 1.5), (1.2, -0.6, 1.2), (1.5, 1.7), 27, spread=120)
    lighting.fill_light((1.9, -4.6, 1.4), (1.5, 0, 1.4), (1.8, 1.9), 15, spread=100)
    lighting.downlight((1.0, 2.6), (-3.0, -0.9), CEILING - 0.02, 7)
