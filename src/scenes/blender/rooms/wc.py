"""A toilet and a hand basin, seen from the door of a room with no window."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.shapes import box
from modelling.space import centred, placed
from modelling.surfaces import Surface
from props import decor, lamps, plants, sanitary, tableware, washing
from props.shell import CEILING, Shell

# Deeper than it looks: the camera needs the distance.
SHELL = Shell(width=1.65, depth=3.1)
TOILET = 1.1
BASIN = -0.85
SHELF = 0.8

# The service wall that hides the cistern ends in a ledge.
LEDGE = 1.2
LEDGE_FACE = -0.16


def build(_: bool) -> list[Surface]:
    wall_tile, floor_tile, accent_tile = washing.tiles(0)
    taps = surfaces.taps()

    SHELL.build(floor_tile.material, wall_tile.material)
    box((0, SHELL.width), (LEDGE_FACE, 0), (0, LEDGE), accent_tile.material)
    with placed((TOILET, LEDGE_FACE, 0)):
        sanitary.toilet()
    _on_the_ledge()
    with SHELL.on_left_wall():
        _hand_basin(taps.material)
    with SHELL.on_right_wall():
        sanitary.paper_roll(0.6, 0.7)
    _light()
    level_camera((1.42, -2.85, 1.25), turn=19, lens=24, shift=-0.078)
    return [wall_tile, floor_tile, accent_tile, taps]


def _on_the_ledge() -> None:
    with placed((0, -0.03, 0)):
        decor.framed_print(centred(0.56, TOILET), (LEDGE, 1.92), decor.TWO_HALVES)
    with placed((0.58, -0.08, LEDGE)):
        tableware.vase((0, 0, 0), 0.05, 0.17, materials.charcoal(), neck=0.4)
        plants.eucalyptus((0, -0.01, 0.13), 0.34, seed=11)


def _hand_basin(taps: Material) -> None:
    stone = materials.plain("#e9e7e2", 0.3)
    box(centred(0.7, BASIN), (-0.36, 0), (SHELF - 0.07, SHELF), stone)
    with placed((BASIN, -0.2, SHELF)):
        sanitary.countertop_basin(0.4, 0.29)
    washing.waste_trap(BASIN, -0.2, SHELF - 0.07)
    sanitary.wall_mixer(BASIN, 1.07, taps)
    sanitary.pump_bottle((BASIN - 0.28, -0.1, SHELF), 0.11, "#4a2a12")
    sanitary.round_mirror(BASIN, 1.6, 0.3)
    lamps.globe_pendant(BASIN + 0.5, -0.2, centre=1.72, radius=0.07)
    decor.basket((BASIN + 0.1, -0.2, 0), 0.14, 0.28)


def _light() -> None:
    # From one side, as through the open door, or the room would look flat.
    lighting.fill_light((1.55, -2.2, 1.6), (0.2, -0.3, 1.0), (0.6, 1.6), 23, spread=140)
    lighting.fill_light((0.7, -3.0, 1.2), (1.1, 0, 0.8), (1.0, 1.8), 9, reflected=False)
    lighting.downlight((0.6, 1.1), (-1.3, -0.8), CEILING - 0.02, 13)
    lighting.downlight((0.1, 1.55), (-0.22, -0.16), CEILING - 0.02, 3.5)
