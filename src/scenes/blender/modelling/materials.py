"""Materials of the things that no choice changes. All are procedural."""

from functools import cache
from typing import Literal

from bpy.types import Material

from modelling.nodes import Graph, linear
from modelling.space import Point

Axis = Literal["x", "y", "z"]

WOOD_GRAIN: dict[Axis, Point] = {"x": (3, 55, 55), "y": (55, 3, 55), "z": (60, 60, 3)}


@cache
def plain(color: str, roughness: float = 0.5, specular: float = 0.5) -> Material:
    graph = Graph(color)
    return graph.finish(graph.principled(linear(color), roughness, specular))


@cache
def metal(color: str, roughness: float) -> Material:
    graph = Graph(color)
    return graph.finish(graph.principled(linear(color), roughness, 0.5, metallic=1))


@cache
def mottled(
    colors: tuple[str, str], frequency: Point, roughness: float, specular: float
) -> Material:
    """Two colours mixed by noise with the given cycles per metre on each axis."""
    graph = Graph(colors[0])
    position = graph.node("TexCoord").outputs["Object"]
    stretched = graph.vector_math("MULTIPLY", position, frequency)
    noise = graph.node(
        "TexNoise", {"Vector": stretched, "Scale": 1, "Detail": 2, "Roughness": 0.7}
    )
    amount = graph.apply("MapRange", noise.outputs["Fac"], 0.35, 0.65)
    color = graph.mix(amount, linear(colors[0]), linear(colors[1]))
    return graph.finish(graph.principled(color, roughness, specular))


@cache
def glow(color: str, strength: float) -> Material:
    graph = Graph(color)
    return graph.finish(graph.apply("Emission", linear(color), strength))


@cache
def sheer() -> Material:
    graph = Graph("sheer")
    color = linear("#f4f1ea")
    reflected = graph.apply("BsdfDiffuse", color)
    passed = graph.apply("BsdfTranslucent", color)
    return graph.finish(graph.apply("MixShader", 0.4, reflected, passed))


@cache
def opal() -> Material:
    """Lit frosted glass, a little dimmer and warmer towards its outline."""
    graph = Graph("opal")
    outline = graph.node("LayerWeight", {"Blend": 0.4}).outputs["Facing"]
    color = graph.mix(outline, (0.9, 0.8, 0.62, 1), (0.2, 0.14, 0.07, 1))
    glass = graph.principled(linear("#c8c6c0"), 0.25, 0.5)
    return graph.finish(graph.apply("AddShader", glass, graph.apply("Emission", color)))


@cache
def clear_glass() -> Material:
    """A faint veil. Real glass would hide the surfaces behind it from their masks."""
    graph = Graph("clear glass")
    veil = graph.apply("Emission", linear("#dcf0ec"), 0.022)
    clear = graph.apply("BsdfTransparent", (1, 1, 1, 1))
    return graph.finish(graph.apply("AddShader", clear, veil))


def matt(color: str) -> Material:
    return plain(color, roughness=0.9, specular=0)


def fabric(light: str, dark: str, threads: float = 110) -> Material:
    return mottled((light, dark), (threads, threads, threads), 0.95, 0)


def oak(grain: Axis = "x") -> Material:
    return mottled(("#c6a985", "#ad8e69"), WOOD_GRAIN[grain], 0.5, 0.3)


def walnut() -> Material:
    return mottled(("#8b6340", "#6f4a2c"), WOOD_GRAIN["y"], 0.5, 0.4)


def leather() -> Material:
    return mottled(("#93694a", "#825a3c"), (9, 9, 9), 0.5, 0.35)


def wicker() -> Material:
    return mottled(("#c4aa80", "#97794f"), (70, 70, 120), 0.8, 0.1)


def stoneware() -> Material:
    return mottled(("#a9a398", "#bdb7ac"), (30, 30, 30), 0.75, 0.5)


def white_enamel() -> Material:
    return plain("#ecebe8", 0.45)


def ceramic() -> Material:
    return plain("#e9e5dc", 0.35)


def porcelain() -> Material:
    return plain("#eeeeec", 0.12)


def terracotta() -> Material:
    return plain("#b07d5e", 0.8)


def charcoal() -> Material:
    return plain("#3a3835", 0.6)


def black() -> Material:
    return plain("#1b1b1c", 0.42)


def black_glass() -> Material:
    return plain("#060607", 0.06)


def shadow_gap() -> Material:
    return matt("#121212")


def steel() -> Material:
    return metal("#c8c8c8", 0.28)
