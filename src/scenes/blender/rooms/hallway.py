"""A hall with a wardrobe and a bench, sunlit through the living room's doorway."""

from bpy.types import Material

from modelling import lighting, materials, surfaces
from modelling.camera import level_camera
from modelling.space import inset, middle, placed
from modelling.surfaces import Surface
from modelling.textiles import pillow
from props import decor, joinery, lamps, outdoors, outerwear, plants, seating
from props.shell import CEILING, WALL_THICKNESS, Opening, Shell
from props.shell import floor_and_ceiling, skirting, wall
from props.windows import curtains, window

SHELL = Shell(width=3.5, depth=5.2)
DOORWAY = Opening(x=(0.35, 1.3), z=(0, joinery.DOOR_HEIGHT))
DOOR = Opening(x=(1.8, 2.64), z=(0, joinery.DOOR_HEIGHT))
WARDROBE = (0.0, 2.7)
BENCH = (-1.42, -0.22)

LIVING_ROOM_X = (-2.2, 2.2)
LIVING_ROOM_END = 3.0
WINDOW = Opening(x=(-1.9, 0.8), z=(0.1, 2.36))


def build(is_fitted: bool) -> list[Surface]:
    walls = Surface("wall", surfaces.PAINT, "#dfdbd3")
    floor = Surface("floor", surfaces.PARQUET, "#bda68a")
    door = Surface("door", surfaces.LACQUER, "#eeede9", (DOOR.x[0], 0))
    boards, handles = surfaces.skirting(), surfaces.handles()

    _shell(floor.material, walls.material, boards.material, is_fitted)
    joinery.architrave(DOORWAY, door.material)
    joinery.panel_door(DOOR, door.material, handles.material)
    joinery.light_switch(middle((DOORWAY.x[1], DOOR.x[0])))
    with SHELL.on_left_wall():
        _bench_and_pegs()
    lamps.globe_pendant(1.55, -0.7, centre=2.25, radius=0.13)
    _living_room(floor.material, walls.material, boards.material)
    _light()
    level_camera((1.5, -4.35, 1.32), turn=0, lens=26, shift=-0.06)
    with SHELL.on_right_wall():
        if not is_fitted:
            _prints_and_plant()
            return [walls, floor, boards, door, handles]
        wardrobe = Surface("wardrobe", surfaces.LACQUER, "#9aa294")
        joinery.wardrobe(WARDROBE, 3, wardrobe.material, handles.material)
    return [walls, floor, boards, door, wardrobe, handles]


def _shell(floor: Material, walls: Material, boards: Material, is_fitted: bool) -> None:
    SHELL.build(floor, walls, back=[DOORWAY, DOOR])
    doorway, door = (inset(o.x, -joinery.ARCHITRAVE_WIDTH) for o in (DOORWAY, DOOR))
    skirting((0, doorway[0]), boards)
    skirting((doorway[1], door[0]), boards)
    corner = joinery.WARDROBE_DEPTH if is_fitted else 0
    skirting((door[1], SHELL.width - corner), boards)
    with SHELL.on_left_wall():
        skirting((-SHELL.depth, -0.014), boards)
    with SHELL.on_right_wall():
        skirting((WARDROBE[1] if is_fitted else 0.014, SHELL.depth), boards)


def _bench_and_pegs() -> None:
    with placed((middle(BENCH), -0.23, 0)):
        seating.bench(BENCH[1] - BENCH[0], materials.leather())
        decor.basket((-0.22, 0, 0), 0.17, 0.26)
        decor.basket((0.18, 0, 0), 0.15, 0.22)
        with placed((0.3, 0.08, 0.64), turn=-14, tilt=-16):
            pillow(0.42, 0.42, materials.fabric("#ece7dd", "#dcd5c8"), seed=4)
    hooks = outerwear.peg_rail(BENCH, 1.68, pegs=5)
    with placed(hooks[0]):
        outerwear.tote_bag(materials.fabric("#d9cfbb", "#c9bea8"))
    with placed(hooks[2], turn=-25):
        outerwear.scarf(0.85, materials.fabric("#6f7a68", "#5d6857"))
    with placed(hooks[4]):
        outerwear.straw_hat()


def _prints_and_plant() -> None:
    decor.framed_print((0.75, 1.39), (1.12, 1.98), decor.ARCH_AND_SUN)
    with placed((0.42, -0.4, 0)):
        plants.potted_tree(1.5, seed=4)


def _living_room(floor: Material, walls: Material, boards: Material) -> None:
    """As much of it as the doorway shows or the light needs."""
    depth = (WALL_THICKNESS, LIVING_ROOM_END)
    floor_and_ceiling(LIVING_ROOM_X, (depth[0], depth[1] + WALL_THICKNESS), floor)
    wall((LIVING_ROOM_X[0], -WALL_THICKNESS), walls)
    for side in (LIVING_ROOM_X[0], LIVING_ROOM_X[1] + WALL_THICKNESS):
        with placed((side, 0, 0), turn=90):
            wall(depth, walls)
    with placed((0, LIVING_ROOM_END, 0)):
        wall(LIVING_ROOM_X, walls, [WINDOW])
        skirting(LIVING_ROOM_X, boards)
        window(WINDOW, sashes=3, watts=65)
        curtains((-2.1, 1.3), [(0.7, 1.25)], materials.sheer())
        outdoors.balcony((-4, 2))
        outdoors.park((-10, 3), seed=12)
    with placed((0.95, 2.3, 0)):
        plants.potted_tree(1.7, seed=9)
    with placed((0.05, 1.75, 0), turn=35):
        seating.lounge_chair()


def _light() -> None:
    lighting.daylight(sun_direction=(0.3, -1, -0.36), sun_strength=7, glare=False)
    lighting.fill_light((0.3, -4.0, 1.4), (2.9, -0.6, 1.2), (1.2, 1.8), 27, spread=130)
    lighting.fill_light((2.6, -4.9, 1.4), (0.6, -0.6, 1.2), (1.5, 1.8), 42, spread=140)
    lighting.downlight((0.8, 2.3), (-3.0, -0.7), CEILING - 0.02, 20)
