"""A toilet, a basin and a walk-in shower, with no window."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.shapes import block, box
from modelling.space import centred, middle, placed
from modelling.surfaces import Surface
from props import decor, lamps, plants, sanitary, tableware, washing
from props.shell import CEILING, WALL_THICKNESS, Opening, Shell
from props.washing import COUNTER

SHELL = Shell(width=3.1, depth=3.9)
TOILET = 0.5
VANITY = (1.0, 1.9)
SHOWER = (2.06, SHELL.width)
SHOWER_DEPTH = 0.95
NICHE = Opening(x=(2.18, 2.5), z=(1.1, 1.5))

# The service wall that hides the cistern ends in a ledge.
LEDGE = 1.2
LEDGE_FACE = -0.14


def build(is_fitted: bool) -> list[Surface]:
    wall_tile, floor_tile, accent_tile = washing.tiles(0)
    taps = surfaces.taps()

    plaster = materials.matt("#dcd9d3")
    SHELL.build(floor_tile.material, wall_tile.material, [NICHE], rear_wall=plaster)
    box((0, SHOWER[0]), (LEDGE_FACE, 0), (0, LEDGE), accent_tile.material)
    with placed((0, LEDGE_FACE, 0)):
        cabinet = washing.washstand(VANITY, 1, taps.material, is_fitted)
        sanitary.pump_bottle((VANITY[1] - 0.09, -0.14, COUNTER), 0.12, "#4a2a12")
        with placed((TOILET, 0, 0)):
            sanitary.toilet()
        decor.rug(centred(0.8, middle(VANITY)), (-1.12, -0.6))
    _above_the_ledge()
    _shower(accent_tile.material, taps.material)
    with SHELL.on_left_wall():
        sanitary.paper_roll(-0.62, 0.7)
        sanitary.towel_rail((-1.5, -1.02), (0.85, 1.65))
    with SHELL.on_rear_wall():
        washing.mirrored_door(-2.2)
    _light()
    level_camera((1.15, -3.55, 1.28), turn=-6.5, lens=25, shift=-0.058)
    return [wall_tile, floor_tile, accent_tile, *cabinet, taps]


def _above_the_ledge() -> None:
    sanitary.round_mirror(middle(VANITY), 1.72, 0.36)
    lamps.globe_pendant(VANITY[0] - 0.1, -0.24, centre=1.78, radius=0.075)
    with placed((0.3, -0.07, LEDGE)):
        tableware.vase((0, 0, 0), 0.05, 0.17, materials.ceramic(), neck=0.4)
        plants.eucalyptus((0, -0.01, 0.13), 0.34, seed=11)
    tableware.cup((0.52, -0.07, LEDGE), 0.036, 0.095, materials.stoneware())


def _shower(accent: Material, taps: Material) -> None:
    block(NICHE.x, (0.1, WALL_THICKNESS), NICHE.z, accent)
    sanitary.pump_bottle((NICHE.x[0] + 0.11, 0.05, NICHE.z[0]), 0.15, "#4a2a12")
    sanitary.pump_bottle((NICHE.x[0] + 0.2, 0.05, NICHE.z[0]), 0.11, "#e4e0d6")
    sanitary.rain_shower(2.76, taps)
    sanitary.linear_drain((SHOWER[0] + 0.12, SHOWER[1] - 0.12))
    with placed((SHOWER[0], 0, 0), turn=90):
        sanitary.shower_screen((-SHOWER_DEPTH, 0), 0, 2.1, materials.black())


def _light() -> None:
    # From one side, as through the open door, or the room would look flat.
    lighting.fill_light((0.2, -2.9, 1.5), (2.2, 0, 1.1), (0.8, 1.8), 40, spread=130)
    lighting.fill_light((2.6, -3.7, 1.3), (1.4, 0, 0.9), (0.7, 1.9), 8)
    lighting.downlight((0.6, 2.5), (-2.0, -1.0), CEILING - 0.02, 17)
    lighting.downlight((0.1, 3.0), (-0.2, -0.14), CEILING - 0.02, 6)
    lighting.downlight((2.45, 2.7), (-0.75, -0.5), CEILING - 0.02, 6)
