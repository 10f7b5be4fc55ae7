"""An open kitchen with an island, and a sofa corner by the balcony window."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.shapes import box
from modelling.space import centred, divided, inset, middle, placed
from modelling.surfaces import Surface
from props import decor, dining, kitchen, lamps, outdoors, plants, seating, tableware
from props.cabinets import carcass, front
from props.kitchen import COUNTER, UNIT_FACE, WORKTOP
from props.shell import CEILING, Opening, Shell, skirting
from props.tables import round_table
from props.windows import curtains, window

SHELL = Shell(width=6.6, depth=6.6)
WINDOW = Opening(x=(-4.15, -0.55), z=(0.1, 2.36))
TALL_UNITS = 2

ISLAND_X = (3.62, 5.44)
ISLAND_Y = (-2.44, -1.58)


def build(is_fitted: bool) -> list[Surface]:
    wall = Surface("wall", surfaces.PAINT, "#e2dfd9")
    floor = Surface("floor", surfaces.PARQUET, "#bda68a")
    boards = surfaces.skirting()

    _shell(floor.material, wall.material, boards.material, is_fitted)
    _sofa_corner()
    for x in centred(0.85, middle(ISLAND_X)):
        lamps.dome_pendant(x, middle(ISLAND_Y), rim=1.9)
    _light()
    level_camera((4.8, -5.95, 1.44), turn=16.5, lens=27, shift=-0.093)
    if not is_fitted:
        with placed((middle(ISLAND_X), middle(ISLAND_Y), 0)):
            dining.table_for_four()
        return [wall, floor, boards]

    units = kitchen.one_wall(TALL_UNITS, SHELL.width, wall.material)
    _island(units.fronts.material, units.worktop.material)
    return [wall, floor, boards, *units.surfaces]


def _shell(floor: Material, walls: Material, boards: Material, is_fitted: bool) -> None:
    SHELL.build(floor, walls, left=[WINDOW])
    units = kitchen.extent(TALL_UNITS, SHELL.width)
    skirting((0, units[0] if is_fitted else SHELL.width), boards)
    with SHELL.on_right_wall():
        skirting((-UNIT_FACE if is_fitted else 0.014, SHELL.depth), boards)
    with SHELL.on_left_wall():
        skirting((-SHELL.depth, 0), boards)
        window(WINDOW, sashes=4, watts=100)
        curtains((-4.6, -0.05), [(-4.5, -3.9), (-0.8, -0.12)], materials.sheer())
        outdoors.balcony((-6, 3))
        outdoors.park((2, 18), seed=3)


def _island(fronts: Material, worktop: Material) -> None:
    between = inset(ISLAND_X, WORKTOP[1] - WORKTOP[0])
    box(ISLAND_X, ISLAND_Y, WORKTOP, worktop, bevel=0.003)
    for leg in ((ISLAND_X[0], between[0]), (between[1], ISLAND_X[1])):
        box(leg, ISLAND_Y, (0, WORKTOP[0]), worktop, bevel=0.003)
    face = ISLAND_Y[0] + 0.25
    height = (0.08, WORKTOP[0] - 0.002)
    carcass(between, (face + 0.02, ISLAND_Y[1] - 0.03), height)
    box(between, (face + 0.06, ISLAND_Y[1] - 0.08), (0, height[0]), fronts)
    # They run into the legs: a gap there would be thinner than a pixel, and ragged.
    for door in divided(inset(between, -0.01), 3):
        front(door, face, height, fronts, gap=0.006)

    for x, turn in zip(centred(0.74, middle(ISLAND_X)), (6, -11)):
        with placed((x, ISLAND_Y[0] - 0.14, 0), turn=turn):
            seating.stool(0.66)
    tableware.bowl_of_lemons((5.05, -1.98, COUNTER))
    with placed((3.92, -1.95, COUNTER)):
        tableware.vase((0, 0, 0), 0.062, 0.19, materials.ceramic(), neck=0.45)
        plants.eucalyptus((0, 0, 0.15), 0.42, seed=8)


def _sofa_corner() -> None:
    with placed((1.585, -0.05, 0)):
        seating.sofa(2.07)
    decor.framed_print((0.9, 1.54), (1.17, 2.03), decor.ARCH_AND_SUN)
    decor.framed_print((1.64, 2.28), (1.17, 2.03), decor.TWO_HALVES)
    decor.rug((0.72, 2.78), (-2.12, -0.72))
    with placed((1.92, -1.48, 0)):
        round_table(0.4, 0.39, materials.oak(), materials.oak("z"))
        decor.book_stack((-0.08, -0.1, 0.39), ["#e9e6df", "#5c6660"], turn=14)
        tableware.vase((0.18, 0.1, 0.39), 0.06, 0.15, materials.charcoal(), neck=0.3)
    with placed((2.48, -1.72, 0)):
        round_table(0.22, 0.31, materials.black(), materials.black())
        tableware.cup((0, 0, 0.31), 0.04, 0.07, materials.ceramic())
    with placed((2.79, -0.25, 0)):
        lamps.floor_lamp()
    with placed((0.45, -1.25, 0)):
        plants.potted_tree(1.95, seed=4)
    with placed((1.55, -2.33, 0), turn=122):
        seating.lounge_chair()


def _light() -> None:
    lighting.daylight(sun_direction=(1, 0.1, -0.6), sun_strength=5.2)
    # Fill from behind the camera alone would make the kitchen look flat.
    lighting.fill_light(
        (1.5, -5.5, 1.55), (5.2, -2.05, 1.37), (1.5, 1.7), 54, spread=115
    )
    lighting.fill_light((5.2, -6.5, 1.3), (5.2, 0, 1.3), (2.4, 1.9), 26)
    lighting.downlight((3.7, 5.9), (-3.5, -2.3), CEILING - 0.02, 6)
    lighting.downlight((3.5, 6.1), (-1.5, -1.2), CEILING - 0.02, 12)
