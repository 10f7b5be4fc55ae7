"""The parts that kitchens, wardrobes and vanities share."""

from bpy.types import Material

from modelling import materials
from modelling.shapes import block, box, tube
from modelling.space import Point, Span, centred, inset

FRONT_THICKNESS = 0.02
FRONT_GAP = 0.0036
HANDLE_REACH = 0.028
HANDLE_RADIUS = 0.007


def carcass(x: Span, y: Span, z: Span) -> None:
    """Dark, so that the gaps between fronts show as lines in any finish."""
    block(inset(x, 0.001), inset(y, 0.001), inset(z, 0.002), materials.shadow_gap())


def front(
    x: Span, face: float, z: Span, material: Material, gap: float = FRONT_GAP
) -> None:
    """A door or drawer front whose outer face is at y = face."""
    y = (face, face + FRONT_THICKNESS)
    box(inset(x, gap / 2), y, inset(z, gap / 2), material, bevel=gap / 2)


def level_handle(at: Point, length: float, material: Material) -> None:
    x, face, z = at
    bar = face - HANDLE_REACH
    tube([(end, bar, z) for end in centred(length, x)], HANDLE_RADIUS, material)
    for post in centred(length - 0.04, x):
        tube([(post, face, z), (post, bar, z)], 0.004, material)


def upright_handle(at: Point, length: float, material: Material) -> None:
    x, face, z = at
    bar = face - HANDLE_REACH
    tube([(x, bar, end) for end in centred(length, z)], HANDLE_RADIUS, material)
    for post in centred(length - 0.04, z):
        tube([(x, face, post), (x, bar, post)], 0.004, material)
