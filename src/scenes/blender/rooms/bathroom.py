"""A bath under the window, a vanity on an accent wall and a walk-in shower."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.shapes import block, box
from modelling.space import centred, inset, middle, placed
from modelling.surfaces import Surface
from props import decor, lamps, outdoors, plants, sanitary, seating, tableware, washing
from props.shell import CEILING, WALL_THICKNESS, Opening, Shell
from props.washing import COUNTER
from props.windows import window

SHELL = Shell(width=4.0, depth=4.5)
WINDOW = Opening(x=(-2.1, -0.45), z=(0.95, 2.3))

# The accent tiles clad a service wall that stands a little proud of the rest.
ACCENT = (1.2, 2.85)
ACCENT_FACE = -0.1

VANITY = inset(ACCENT, 0.15)

SHOWER_DEPTH = 1.0
NICHE = Opening(x=(3.08, 3.42), z=(1.1, 1.5))


def build(is_fitted: bool) -> list[Surface]:
    wall_tile, floor_tile, accent_tile = washing.tiles(ACCENT[0])
    taps = surfaces.taps()

    _shell(floor_tile.material, wall_tile.material)
    box(ACCENT, (ACCENT_FACE, 0), (0, CEILING), accent_tile.material)
    with placed((0, ACCENT_FACE, 0)):
        cabinet = washing.washstand(VANITY, 2, taps.material, is_fitted)
        _things_at_the_basin()
    _shower(accent_tile.material, taps.material)
    _bath(taps.material)
    _what_the_mirror_shows()
    _light()
    level_camera((2.75, -4.1, 1.3), turn=13, lens=26, shift=-0.072)
    return [wall_tile, floor_tile, accent_tile, *cabinet, taps]


def _shell(floor: Material, walls: Material) -> None:
    # The mirror shows the rear wall, and reflections do not follow the choice.
    plaster = materials.matt("#dcd9d3")
    SHELL.build(floor, walls, back=[NICHE], left=[WINDOW], rear_wall=plaster)
    with SHELL.on_left_wall():
        window(WINDOW, sashes=2, watts=52)
        outdoors.park((3, 19), seed=9)


def _things_at_the_basin() -> None:
    centre = middle(VANITY)
    sanitary.round_mirror(centre, 1.66, 0.41)
    for x in centred(1.22, centre):
        lamps.globe_pendant(x, -0.2, centre=1.74, radius=0.075)
    sanitary.pump_bottle((centre + 0.38, -0.16, COUNTER), 0.12, "#4a2a12")
    tableware.cup((centre + 0.5, -0.2, COUNTER), 0.036, 0.095, materials.stoneware())
    with placed((centre - 0.5, -0.22, COUNTER)):
        tableware.vase((0, 0, 0), 0.055, 0.17, materials.ceramic(), neck=0.4)
        plants.eucalyptus((0, 0, 0.13), 0.34, seed=11)
    decor.rug(centred(0.95, centre), (-1.2, -0.62))


def _shower(accent: Material, taps: Material) -> None:
    niche_depth = 0.1
    block(NICHE.x, (niche_depth, WALL_THICKNESS), NICHE.z, accent)
    sanitary.pump_bottle((NICHE.x[0] + 0.11, 0.05, NICHE.z[0]), 0.15, "#4a2a12")
    sanitary.pump_bottle((NICHE.x[0] + 0.2, 0.05, NICHE.z[0]), 0.11, "#e4e0d6")
    sanitary.rain_shower(3.68, taps)
    sanitary.linear_drain((ACCENT[1] + 0.15, SHELL.width - 0.15))
    screen = (ACCENT[1] + 0.08, SHELL.width)
    sanitary.shower_screen(screen, -SHOWER_DEPTH, 2.1, materials.black())


def _bath(taps: Material) -> None:
    width = 0.78
    with SHELL.on_left_wall():
        with placed((-1.05, -0.1 - width / 2, 0)):
            sanitary.freestanding_bath(1.7, width)
            towel = materials.fabric("#a8896e", "#977860")
            rim = -width / 2 + 0.016
            sanitary.towel_over(
                rim, sanitary.BATH_HEIGHT + 0.004, (-0.2, 0.14), 0.3, towel
            )
        with placed((WINDOW.x[1] - 0.22, 0.03, WINDOW.z[0])):
            plants.potted_herb(seed=7)
    with placed((0.82, -0.17, 0), turn=-42):
        sanitary.bath_filler(taps)
    with placed((1.17, -1.3, 0), turn=20):
        seating.stool(0.42)
        cloths = [materials.fabric("#cfc6b6", "#c0b6a5"), materials.matt("#e4e1db")]
        sanitary.folded_towels((0, 0, 0.418), cloths)


def _what_the_mirror_shows() -> None:
    with SHELL.on_rear_wall():
        sanitary.towel_rail((-0.95, -0.45), (0.8, 1.6))
        washing.mirrored_door(-2.2)


def _light() -> None:
    lighting.daylight(sun_direction=(1, 0.16, -0.78), sun_strength=5)
    lighting.fill_light(
        (2.9, -4.3, 1.3), (2.2, 0, 1.1), (1.8, 1.9), 36, reflected=False
    )
    lighting.downlight((1.0, 3.4), (-3.6, -1.2), CEILING - 0.02, 21)
    lighting.downlight((3.1, 3.8), (-0.9, -0.5), CEILING - 0.02, 4)
    # Lights the rear wall, or the mirror would be a dark hole.
    lighting.fill_light(
        (1.4, -2.9, 1.7), (1.2, -4.5, 1.7), (1.2, 1.2), 9, reflected=False
    )
