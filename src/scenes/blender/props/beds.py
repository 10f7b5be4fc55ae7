"""A made bed and its bedside tables, with their backs at y = 0."""

from modelling import materials
from modelling.shapes import box, tube, wall_disc
from modelling.space import centred, divided, inset, middle, placed
from modelling.textiles import Support, cushion, drape, pillow

MATTRESS_TOP = 0.5
HEAD, FOOT = -0.12, -2.12
BEDSIDE_HEIGHT = 0.5


def double_bed(width: float) -> None:
    x = centred(width)
    upholstery = materials.fabric("#b9b0a2", "#a39a8c")
    for pad in divided(inset(x, -0.1), 2):
        cushion(pad, (HEAD, -0.015), (0.14, 1.12), upholstery, 0.035, 0.012)
    cushion(inset(x, -0.02), (FOOT - 0.02, HEAD), (0.12, 0.31), upholstery, 0.03, 0.003)
    for leg_x in inset(x, 0.08):
        for leg_y in inset((FOOT, HEAD), 0.08):
            leg = [(leg_x, leg_y, 0), (leg_x, leg_y, 0.14)]
            tube(leg, 0.018, materials.oak("z"), 0.027)
    _bedding(width)
    _pillows(width)


def _bedding(width: float) -> None:
    x, rounding = centred(width), 0.08
    cotton = materials.matt("#d6d3cd")
    cushion(x, (FOOT, HEAD), (0.3, MATTRESS_TOP), cotton, 0.07, 0.002)
    mattress = Support(
        x=inset(x, 0.06),
        y=(FOOT + 0.06, 0),
        top=MATTRESS_TOP,
        rounding=rounding,
        wrinkles=0.034,
        folds=0.05,
    )
    turned_back = -0.72
    duvet = inset(x, -0.29)
    drape(mattress, duvet, (FOOT - 0.27, turned_back), cotton, thickness=0.04)
    fold = (turned_back - 0.42, turned_back + 0.02)
    drape(mattress, inset(duvet, 0.02), fold, cotton, 0.04, 0.038, 0.02, rumple=0.008)
    wool = materials.fabric("#83897b", "#70776a")
    throw = (FOOT - 0.1, FOOT + 0.62)
    drape(mattress, inset(x, -0.38), throw, wool, 0.012, 0.042, -0.05, rumple=0.022)


def _pillows(width: float) -> None:
    cotton = materials.matt("#d6d3cd")
    linen = materials.fabric("#cfc6b6", "#c0b6a5")
    for seed, side in enumerate(divided(centred(width), 2)):
        x, lean = middle(side), 2 - 4 * seed
        with placed((x, HEAD - 0.13, MATTRESS_TOP + 0.25), tilt=-16, roll=lean):
            pillow(0.78, 0.56, cotton, seed, plump=0.09)
        with placed((x, HEAD - 0.31, MATTRESS_TOP + 0.2), turn=lean, tilt=-30):
            pillow(0.68, 0.46, linen, seed + 2, plump=0.085)
    with placed((0.02, HEAD - 0.5, MATTRESS_TOP + 0.19), turn=-4, tilt=-28):
        pillow(0.54, 0.34, materials.fabric("#a07458", "#8d6248"), seed=5, plump=0.065)


def bedside_table() -> None:
    x, y, z = centred(0.42), (-0.4, -0.03), (0.33, BEDSIDE_HEIGHT)
    box(x, y, z, materials.oak(), bevel=0.008)
    gap, drawer = (y[0] - 0.0005, y[1]), (y[0] - 0.003, y[1])
    box(inset(x, 0.016), gap, inset(z, 0.016), materials.shadow_gap(), bevel=0.0002)
    box(inset(x, 0.019), drawer, inset(z, 0.019), materials.oak())
    wall_disc((0, drawer[0], middle(z)), 0.011, 0.018, materials.charcoal())
    for foot_x, top_x in zip(inset(x, 0.025), inset(x, 0.055)):
        for foot_y, top_y in zip(inset(y, 0.025), inset(y, 0.055)):
            leg = [(foot_x, foot_y, 0), (top_x, top_y, z[0] + 0.01)]
            tube(leg, 0.01, materials.oak("z"), 0.017)
