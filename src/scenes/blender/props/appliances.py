"""What every kitchen has built in. An oven is left out: a buyer may get none."""

from bpy.types import Material

from modelling import materials
from modelling.shapes import block, box, disc, tube, wall_disc
from modelling.space import ORIGIN, Span, arc, centred, inset, middle


def hob(x: Span, y: Span, worktop: float) -> None:
    box(x, y, (worktop, worktop + 0.006), materials.black_glass())


def extractor(x: Span, face: float, underside: float) -> None:
    """The pull-out kind, which hides in a wall cabinet."""
    z = (underside - 0.035, underside)
    box(inset(x, 0.003), (face, -0.012), z, materials.metal("#7c7c7e", 0.4))
    for button in (-0.03, 0, 0.03):
        wall_disc(
            (middle(x) + button, face, middle(z)), 0.006, 0.002, materials.black()
        )


def worktop_with_sink(
    x: Span, y: Span, z: Span, sink: tuple[Span, Span], material: Material
) -> None:
    sink_x, sink_y = sink
    # One bevelled strip forms the whole front edge, so that it has no joints.
    nose = y[0] + 0.02
    box(x, (y[0], nose + 0.01), (z[0], z[1] - 0.0001), material, bevel=0.003)
    block((x[0], sink_x[0]), (nose, y[1]), z, material)
    block((sink_x[1], x[1]), (nose, y[1]), z, material)
    block(sink_x, (nose, sink_y[0]), z, material)
    block(sink_x, (sink_y[1], y[1]), z, material)

    steel = materials.metal("#a9a9a9", 0.35)
    depth = (z[1] - 0.18, z[1] + 0.002)
    block(sink_x, sink_y, (depth[0] - 0.01, depth[0]), steel)
    for side in sink_x:
        box(centred(0.014, side), sink_y, depth, steel, bevel=0.001)
    for side in sink_y:
        box(inset(sink_x, 0.007), centred(0.014, side), depth, steel, bevel=0.001)


def swan_neck_tap(material: Material) -> None:
    reach, shoulder = 0.19, 0.28
    neck = [(0, y, z) for y, z in arc((-reach / 2, shoulder), reach / 2, (0, 180))]
    tube([ORIGIN, *neck, (0, -reach, shoulder - 0.05)], 0.0135, material)
    disc(ORIGIN, 0.024, 0.085, material)
    tube([(0, 0, 0.05), (0.075, 0, 0.07)], 0.006, material)
