"""Bath, basin, shower and what hangs beside them. Walls are at y = 0."""

from collections.abc import Sequence
from math import copysign, cos, sin, tau

from bpy.types import Material

from modelling import materials
from modelling.shapes import ball, block, box, disc, frame, loft, subdivide, tube
from modelling.shapes import wall_disc
from modelling.space import ORIGIN, Point, Span, arc, centred, inset, placed
from modelling.textiles import Support, cushion, drape

BATH_HEIGHT = 0.58


def _oval_vessel(
    size: tuple[float, float], outline: Sequence[tuple[float, float]]
) -> None:
    """Porcelain rings given as (distance in from the rim, height), closed inside."""

    def squared(value: float) -> float:
        return copysign(abs(value) ** 0.78, value)

    def ring(half_x: float, half_y: float, z: float) -> list[Point]:
        angles = [tau * step / 32 for step in range(32)]
        return [(half_x * squared(cos(a)), half_y * squared(sin(a)), z) for a in angles]

    rings = [ring(size[0] / 2 - by, size[1] / 2 - by, z) for by, z in outline]
    rings.append(ring(0, 0, outline[-1][1]))
    subdivide(loft(rings, materials.porcelain()), 2)


def freestanding_bath(length: float, width: float) -> None:
    rim = BATH_HEIGHT
    outside = [(0.15, 0), (0.13, 0.01), (0.05, 0.16), (0.008, 0.42), (0, rim - 0.01)]
    inside = [(0.028, rim - 0.01), (0.04, 0.42), (0.09, 0.2), (0.2, 0.1)]
    _oval_vessel((length, width), [*outside, (0, rim), (0.028, rim), *inside])


def countertop_basin(width: float, depth: float) -> None:
    rim = 0.125
    outside = [(0.07, 0), (0.055, 0.003), (0.01, 0.04), (0, rim - 0.005)]
    inside = [(0.01, rim - 0.005), (0.022, 0.05), (0.08, 0.02)]
    _oval_vessel((width, depth), [*outside, (0, rim), (0.01, rim), *inside])


def toilet() -> None:
    """Wall-hung, with its lid closed and the flush plate above it."""

    def ring(half_width: float, reach: float, z: float) -> list[Point]:
        def point(angle: float) -> Point:
            # Square at the wall and round in front.
            power = 0.2 if sin(angle) > 0 else 0.82
            across = copysign(abs(cos(angle)) ** power, cos(angle))
            out = copysign(abs(sin(angle)) ** power, sin(angle))
            return (half_width * across, reach * (out - 1) / 2, z)

        return [point(tau * (step + 0.5) / 40) for step in range(40)]

    bowl = [(0, 0, 0.09), (0.11, 0.3, 0.09), (0.13, 0.37, 0.11), (0.168, 0.49, 0.25)]
    rim = [(0.18, 0.535, 0.37), (0.18, 0.535, 0.398), (0.176, 0.53, 0.4), (0, 0, 0.4)]
    lid = [(0.17, 0.52, 0.404), (0.184, 0.54, 0.405), (0.184, 0.54, 0.43)]
    top = [(0.176, 0.532, 0.44), (0.16, 0.51, 0.441), (0, 0.3, 0.441)]
    for outline in ([*bowl, *rim], [*lid, *top]):
        subdivide(loft([ring(*size) for size in outline], materials.porcelain()), 2)
    box(centred(0.24), (-0.01, 0), (0.9, 1.06), materials.white_enamel(), bevel=0.004)
    for x, radius in ((-0.04, 0.045), (0.06, 0.03)):
        wall_disc((x, -0.01, 0.98), radius, 0.005, materials.porcelain())


def paper_roll(x: float, z: float) -> None:
    bar = [(x - 0.08, 0, z), (x - 0.08, -0.07, z), (x + 0.07, -0.07, z)]
    tube(bar, 0.006, materials.black())
    paper = materials.matt("#f1efe9")
    with placed((x - 0.05, -0.07, z - 0.012), roll=90):
        disc(ORIGIN, 0.054, 0.1, paper)
    block((x - 0.05, x + 0.05), (-0.125, -0.124), (z - 0.12, z - 0.012), paper)


def wall_mixer(x: float, z: float, material: Material) -> None:
    bend = [(x, y, up) for y, up in arc((-0.16, z - 0.035), 0.035, (90, 180), 6)]
    tube([(x, 0, z), *bend, (x, -0.195, z - 0.05)], 0.013, material)
    wall_disc((x, 0, z), 0.03, 0.008, material)
    _valve(x + 0.11, z, material)


def _valve(x: float, z: float, material: Material) -> None:
    wall_disc((x, 0, z), 0.03, 0.008, material)
    wall_disc((x, 0, z), 0.019, 0.05, material)
    tube([(x, -0.04, z), (x, -0.045, z + 0.07)], 0.005, material)


def bath_filler(material: Material) -> None:
    """A floor-standing tap whose spout reaches towards -y."""
    neck = [(0, y, z) for y, z in arc((-0.11, 0.86), 0.11, (0, 180))]
    tube([ORIGIN, *neck, (0, -0.22, 0.82)], 0.014, material)
    disc(ORIGIN, 0.05, 0.012, material)
    tube([(-0.06, 0, 0.72), (0.07, 0, 0.72)], 0.018, material)
    tube([(0.07, -0.02, 0.68), (0.07, -0.02, 0.9)], 0.009, material)


def rain_shower(x: float, material: Material) -> None:
    mixer, arm, reach, pipe = 1.05, 2.2, -0.42, -0.055
    bend = [(x, y, z) for y, z in arc((pipe - 0.07, arm - 0.07), 0.07, (0, 90), 6)]
    tube([(x, pipe, mixer), *bend, (x, reach, arm)], 0.013, material)
    tube([(x, reach, arm + 0.01), (x, reach, arm - 0.06)], 0.012, material)
    disc((x, reach, arm - 0.07), 0.135, 0.012, material)
    tube([(x - 0.15, pipe, mixer), (x + 0.15, pipe, mixer)], 0.022, material)
    for bracket in ((x - 0.075, 0, mixer), (x + 0.075, 0, mixer), (x, 0, 2.0)):
        wall_disc(bracket, 0.024, 0.04, material)
    handset = x + 0.09
    tube([(x, pipe, 1.45), (handset, pipe, 1.45)], 0.012, material)
    tube([(handset, pipe, 1.38), (handset, pipe - 0.02, 1.6)], 0.012, material)
    loop = [(u, pipe - 0.03, z) for u, z in arc((x + 0.06, 0.68), 0.06, (180, 360))]
    hose = [(x, pipe, mixer), *loop, (handset + 0.02, pipe - 0.04, mixer)]
    tube([*hose, (handset, pipe, 1.38)], 0.006, material)


def shower_screen(x: Span, y: float, height: float, material: Material) -> None:
    frame(x, centred(0.022, y), (0, height), 0.016, material)
    pane = block(
        inset(x, 0.01),
        centred(0.008, y),
        (0.01, height - 0.01),
        materials.clear_glass(),
    )
    pane.visible_shadow = pane.visible_diffuse = pane.visible_glossy = False


def linear_drain(x: Span) -> None:
    box(x, (-0.16, -0.1), (0, 0.003), materials.steel(), bevel=0.001)


def round_mirror(x: float, z: float, radius: float) -> None:
    wall_disc((x, 0, z), radius, 0.03, materials.black())
    wall_disc((x, -0.03, z), radius - 0.009, 0.001, materials.metal("#f2f4f4", 0))


def towel_over(y: float, top: float, x: Span, drop: float, material: Material) -> None:
    """A towel folded over a rail or rim that runs along x."""
    rail = Support(inset(x, -1), (y, y), top, 0.016, wrinkles=0.003, folds=0.008)
    drape(rail, x, (y - drop, y + drop * 0.8), material, 0.012, rumple=0.006)


def towel_rail(x: Span, z: Span) -> None:
    """A heated ladder with a towel on its top rung."""
    y, material = -0.08, materials.white_enamel()
    for post in x:
        tube([(post, y, z[0] - 0.05), (post, y, z[1] + 0.05)], 0.013, material)
        for bracket in z:
            wall_disc((post, 0, bracket), 0.012, -y, material)
    rungs = round((z[1] - z[0]) / 0.16)
    for rung in range(rungs + 1):
        height = z[0] + (z[1] - z[0]) * rung / rungs
        tube([(end, y, height) for end in x], 0.009, material)
    towel_over(
        y, z[1] + 0.012, inset(x, 0.06), 0.6, materials.fabric("#cfc6b6", "#c0b6a5")
    )


def folded_towels(at: Point, cloths: Sequence[Material]) -> None:
    layer = 0.026
    for index, cloth in enumerate(cloths):
        with placed(at, turn=5 * index):
            for half in (2 * index, 2 * index + 1):
                z = (half * layer - 0.003, (half + 1) * layer)
                cushion(centred(0.26), centred(0.2), z, cloth, 0.014, 0.003)


def pump_bottle(at: Point, height: float, color: str) -> None:
    black = materials.black()
    glass = materials.plain(color, 0.15)
    with placed(at):
        disc(ORIGIN, 0.03, height, glass)
        ball((0, 0, height - 0.003), 0.0295, glass, stretch=0.7)
        disc((0, 0, height + 0.012), 0.012, 0.02, black)
        spout = height + 0.055
        tube([(0, 0, height), (0, 0, spout)], 0.004, black)
        tube([(0.006, 0.003, spout), (-0.03, -0.015, spout)], 0.005, black)
