"""Floor, ceiling and walls.

A room's far left corner is the origin, so its back wall is at y = 0. Things on a
wall are modelled as if on the back wall, inside one of Shell's `on_…` blocks.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from bpy.types import Material

from modelling import materials
from modelling.shapes import block, box
from modelling.space import Span, inset, placed

CEILING = 2.62
WALL_THICKNESS = 0.25
SKIRTING_HEIGHT = 0.08


@dataclass(frozen=True)
class Opening:
    x: Span
    z: Span


@dataclass(frozen=True)
class Shell:
    width: float
    depth: float

    def on_left_wall(self) -> AbstractContextManager[None]:
        """x runs from -depth to 0, the far corner."""
        return placed(turn=90)

    def on_right_wall(self) -> AbstractContextManager[None]:
        """x runs from 0, the far corner, to depth."""
        return placed((self.width, 0, 0), turn=-90)

    def on_rear_wall(self) -> AbstractContextManager[None]:
        """The wall behind the camera. x runs from -width to 0, the left wall."""
        return placed((0, -self.depth, 0), turn=180)

    def build(
        self,
        floor: Material,
        walls: Material,
        back: Sequence[Opening] = (),
        left: Sequence[Opening] = (),
        right: Sequence[Opening] = (),
        rear_wall: Material | None = None,
    ) -> None:
        across = inset((0, self.width), -WALL_THICKNESS)
        floor_and_ceiling(across, inset((-self.depth, 0), -WALL_THICKNESS), floor)
        wall(across, walls, back)
        with self.on_left_wall():
            wall((-self.depth, 0), walls, left)
        with self.on_right_wall():
            wall((0, self.depth), walls, right)
        with self.on_rear_wall():
            wall((-across[1], -across[0]), rear_wall or walls)


def floor_and_ceiling(x: Span, y: Span, floor: Material) -> None:
    block(x, y, (-0.1, 0), floor)
    block(x, y, (CEILING, CEILING + 0.1), materials.matt("#eeeeec"))


def wall(x: Span, material: Material, openings: Sequence[Opening] = ()) -> None:
    """A wall whose face is at y = 0. Openings are listed from left to right."""
    y = (0, WALL_THICKNESS)
    start = x[0]
    for opening in openings:
        block((start, opening.x[0]), y, (0, CEILING), material)
        block(opening.x, y, (opening.z[1], CEILING), material)
        if opening.z[0] > 0:
            block(opening.x, y, (0, opening.z[0]), material)
        start = opening.x[1]
    block((start, x[1]), y, (0, CEILING), material)


def skirting(x: Span, material: Material) -> None:
    box(x, (-0.014, 0), (0, SKIRTING_HEIGHT), material)
