"""The surfaces whose finish a buyer chooses."""

from dataclasses import dataclass
from functools import cached_property

from bpy.types import Material, NodeSocket

from modelling.nodes import Graph, Rgb
from pipeline.pass_files import surface_pass

# Rooms stay within 8 m of the origin, so this keeps u and v between 0 and 16.
UV_OFFSET = 8.0

# A face is projected along an axis when its normal is within about 45 degrees of it.
MAIN_AXIS = 0.7


@dataclass(frozen=True)
class StandIn:
    """What a surface is rendered as.

    Its bounce light stays in the picture whatever is chosen later, so the albedo
    is that of a typical finish rather than white.
    """

    albedo: Rgb
    roughness: float
    specular: float
    # A mirror's share beside the albedo, so that one render gives both chrome and matt.
    mirror: float = 0


PAINT = StandIn((0.74, 0.74, 0.74), roughness=0.9, specular=0)
PARQUET = StandIn((0.42, 0.36, 0.3), roughness=0.3, specular=0.45)
GLAZED_TILE = StandIn((0.6, 0.6, 0.6), roughness=0.16, specular=0.5)
SATIN_TILE = StandIn((0.64, 0.63, 0.61), roughness=0.3, specular=0.4)
FLOOR_TILE = StandIn((0.44, 0.43, 0.41), roughness=0.33, specular=0.4)
LACQUER = StandIn((0.5, 0.5, 0.5), roughness=0.42, specular=0.35)
POLISHED_STONE = StandIn((0.6, 0.6, 0.6), roughness=0.25, specular=0.5)
METAL = StandIn((0.2, 0.2, 0.2), roughness=0.13, specular=0, mirror=0.5)


@dataclass
class Surface:
    name: str
    stand_in: StandIn
    default_color: str
    # Where a pattern's corner sits: (x, z) of a face that looks at the camera, or
    # (x, y) of a level one.
    pattern_corner: tuple[float, float] = (0, 0)
    # These two are explained in docs/scenes.md.
    follows: str | None = None
    removable: bool = False

    @property
    def origin(self) -> tuple[float, float]:
        return (self.pattern_corner[0] + UV_OFFSET, self.pattern_corner[1] + UV_OFFSET)

    @cached_property
    def material(self) -> Material:
        graph = Graph(self.name)
        output = graph.node("OutputAOV", {"Color": _uv_and_one(graph)})
        output.name = surface_pass(self.name)
        look = self.stand_in
        shader = graph.principled((*look.albedo, 1), look.roughness, look.specular)
        if look.mirror:
            share = graph.math("MULTIPLY", _surroundings(graph), look.mirror)
            mirror = graph.apply("BsdfGlossy", share, look.roughness)
            shader = graph.apply("AddShader", shader, mirror)
        return graph.finish(shader)


def taps() -> Surface:
    return Surface("taps", METAL, "#d4d6d8", removable=True)


def handles() -> Surface:
    return Surface("handles", METAL, "#c4c6c8", removable=True)


def skirting() -> Surface:
    return Surface("skirting", LACQUER, "#eeede9", follows="wall")


def _surroundings(graph: Graph) -> NodeSocket:
    """Dims what a mirror shows in some directions, as a home's dark things would.

    A room is empty and pale behind the camera, which would make chrome plain white.
    """
    direction = graph.node("TexCoord").outputs["Reflection"]
    x, _, z = graph.axes(direction)
    slant = graph.math("MULTIPLY_ADD", z, 0.8, x)
    bands = graph.math("SINE", graph.math("MULTIPLY_ADD", slant, 4.2, -0.5))
    return graph.apply("MapRange", bands, -0.7, 0.1, 0.12, 1)


def _uv_and_one(graph: Graph) -> NodeSocket:
    """(u, v, 1), which the pixel filter turns into (u, v, 1) * coverage.

    Dividing by the coverage then gives a UV that no neighbouring object has tainted.
    """
    x, y, z = graph.axes(graph.geometry("Position"))
    normal_x, normal_y, normal_z = graph.axes(graph.geometry("True Normal"))

    def is_main(component: NodeSocket) -> NodeSocket:
        return graph.math("GREATER_THAN", graph.math("ABSOLUTE", component), MAIN_AXIS)

    def rightwards(position: NodeSocket, facing: NodeSocket) -> NodeSocket:
        return graph.math("MULTIPLY", position, graph.math("SIGN", facing))

    towards_camera = graph.math("MULTIPLY", normal_y, -1)
    frontal = graph.apply("CombineXYZ", rightwards(x, towards_camera), z)
    sideways = graph.apply("CombineXYZ", rightwards(y, normal_x), z)
    level = graph.apply("CombineXYZ", x, y)
    upright = graph.mix(is_main(normal_x), frontal, sideways)
    uv = graph.mix(is_main(normal_z), upright, level)
    return graph.vector_math("ADD", uv, (UV_OFFSET, UV_OFFSET, 1))
