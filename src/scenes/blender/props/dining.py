"""Dining tables with their chairs, around the origin."""

from modelling import materials
from modelling.shapes import box, sheet, tube
from modelling.space import along, centred, inset, placed, polar
from modelling.textiles import cushion
from props import plants, tableware
from props.tables import round_table

TABLE_HEIGHT = 0.74


def table_for_four() -> None:
    x, y = centred(1.7), centred(0.88)
    box(x, y, (TABLE_HEIGHT - 0.03, TABLE_HEIGHT), materials.oak(), bevel=0.008)
    for foot_x, top_x in zip(inset(x, 0.07), inset(x, 0.12)):
        for foot_y, top_y in zip(inset(y, 0.06), inset(y, 0.11)):
            leg = [(foot_x, foot_y, 0), (top_x, top_y, TABLE_HEIGHT - 0.02)]
            tube(leg, 0.017, materials.oak("z"), 0.028)
    for across, turn in zip(centred(0.72), (5, -7)):
        for side, facing in ((0.42, 0), (-0.46, 180)):
            with placed((across, side, 0), turn=facing + turn):
                _chair()
    tableware.bowl_of_lemons((0.35, 0, TABLE_HEIGHT))
    _vase(-0.3, 0.05)


def table_for_two() -> None:
    round_table(0.44, TABLE_HEIGHT, materials.oak(), materials.oak("z"))
    for angle in (100, 215):
        with placed(polar(0.5, angle), turn=angle - 90):
            _chair()
    tableware.cup((0.16, -0.16, TABLE_HEIGHT), 0.04, 0.075, materials.stoneware())
    _vase(-0.05, 0.05)


def _vase(x: float, y: float) -> None:
    with placed((x, y, TABLE_HEIGHT)):
        tableware.vase((0, 0, 0), 0.062, 0.19, materials.ceramic(), neck=0.45)
        plants.eucalyptus((0, 0, 0.15), 0.42, seed=8)


def _chair() -> None:
    """It faces -y, and has a bent backrest."""
    leg, seat = materials.oak("z"), 0.44
    box(centred(0.42), centred(0.4), (seat - 0.03, seat), materials.oak(), bevel=0.012)
    wool = materials.fabric("#c9c5be", "#b0aba3")
    cushion(centred(0.41), centred(0.39), (seat, seat + 0.035), wool, 0.016, 0.008)
    for x in centred(0.36):
        tube([(x * 1.12, -0.2, 0), (x, -0.16, seat - 0.01)], 0.011, leg, 0.017)
        back = [(x * 1.1, 0.25, 0), (x, 0.17, seat), (x, 0.195, 0.76)]
        tube(back, 0.014, leg)
    rest = sheet(
        lambda u, v: polar(0.27, along((30, 150), u), along((0.68, 0.79), v)),
        16,
        1,
        materials.oak(),
    )
    rest.location.y = -0.03
    rest.modifiers.new("thickness", "SOLIDIFY").thickness = 0.016
