"""Light fittings."""

from math import cos, pi, sin

from modelling import materials
from modelling.shapes import ball, disc, lathe, tube
from modelling.space import ORIGIN, placed
from props.shell import CEILING


def _flex(bottom: float) -> None:
    disc((0, 0, bottom), 0.02, 0.05, materials.charcoal())
    tube([(0, 0, bottom), (0, 0, CEILING)], 0.003, materials.black())
    disc((0, 0, CEILING - 0.025), 0.05, 0.025, materials.white_enamel())


def dome_pendant(x: float, y: float, rim: float) -> None:
    angles = [pi * step / 24 for step in range(12)]
    dome = [(0.155 * cos(angle), 0.14 * sin(angle)) for angle in angles]
    with placed((x, y, 0)):
        lathe(dome, materials.plain("#e8e4dc", 0.4), (0, 0, rim))
        ball((0, 0, rim + 0.03), 0.04, materials.glow("#ffe9c8", 2.5))
        _flex(rim + 0.135)


def globe_pendant(x: float, y: float, centre: float, radius: float) -> None:
    with placed((x, y, 0)):
        ball((0, 0, centre), radius, materials.opal())
        _flex(centre + radius - 0.006)


def floor_lamp() -> None:
    lathe([(0.15, 1.28), (0.1, 1.5)], materials.sheer())
    tube([ORIGIN, (0, 0, 1.4)], 0.008, materials.black())
    disc(ORIGIN, 0.115, 0.015, materials.black())
