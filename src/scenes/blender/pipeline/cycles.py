"""Render the current scene with Cycles and keep its passes."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np

from modelling.surfaces import Surface
from pipeline.faces import face_mappings
from pipeline.pass_files import (
    MARGIN,
    Manifest,
    Picture,
    RawPasses,
    SurfaceEntry,
    surface_pass,
)

ASPECT_RATIO = 16 / 10

# The compositor's name for each pass, and the view layer's switch for it.
LIGHT_PASSES = {
    "Image": "use_pass_combined",
    "DiffDir": "use_pass_diffuse_direct",
    "DiffInd": "use_pass_diffuse_indirect",
    "DiffCol": "use_pass_diffuse_color",
    "Emit": "use_pass_emit",
    "Env": "use_pass_environment",
    "Normal": "use_pass_normal",
}
GUIDE_PASSES = ("Denoising Albedo", "Denoising Normal")


def render_raw_passes(
    surfaces: Sequence[Surface], out_dir: Path, width: int, samples: int
) -> None:
    # A folder that cannot be made should fail before the minutes of rendering.
    out_dir.mkdir(parents=True, exist_ok=True)
    height = round(width / ASPECT_RATIO)
    # Before the margin changes the camera.
    entries = [_describe(surface, width, height) for surface in surfaces]
    _set_quality(samples)
    _set_size_with_margin(width, height)
    names = _enable_passes(surfaces)
    with TemporaryDirectory() as folder:
        _send_passes_to(folder, names)
        bpy.ops.render.render()
        frame = bpy.context.scene.frame_current
        pictures = {
            name: _load_exr(Path(folder, f"{name}{frame:04}.exr")) for name in names
        }
    manifest = Manifest(width=width, height=height, surfaces=entries)
    RawPasses(out_dir, manifest).write(pictures)


def _set_quality(samples: int) -> None:
    bpy.context.scene.render.engine = "CYCLES"
    cycles = bpy.context.scene.cycles
    cycles.samples = samples
    cycles.use_denoising = False
    # Adaptive sampling would stop early on the edges that the masks are made of.
    cycles.use_adaptive_sampling = False
    cycles.max_bounces = 6
    cycles.diffuse_bounces = 5
    cycles.glossy_bounces = 2
    cycles.caustics_reflective = False
    cycles.caustics_refractive = False
    cycles.sample_clamp_indirect = 5
    cycles.filter_width = 1.5


def _set_size_with_margin(width: int, height: int) -> None:
    scene = bpy.context.scene
    scene.render.resolution_x = width + 2 * MARGIN
    scene.render.resolution_y = height + 2 * MARGIN
    scene.render.resolution_percentage = 100
    # The sensor grows with the picture, so the framing is the same at any width.
    growth = scene.render.resolution_x / width
    scene.camera.data.sensor_width *= growth
    scene.camera.data.shift_y /= growth


def _enable_passes(surfaces: Sequence[Surface]) -> list[str]:
    view_layer = bpy.context.view_layer
    for switch in LIGHT_PASSES.values():
        setattr(view_layer, switch, True)
    view_layer.cycles.denoising_store_passes = True
    surface_passes = [surface_pass(surface.name) for surface in surfaces]
    for name in surface_passes:
        aov = view_layer.aovs.add()
        aov.name = name
        aov.type = "COLOR"
    return [*LIGHT_PASSES, *GUIDE_PASSES, *surface_passes]


def _send_passes_to(folder: str, names: Sequence[str]) -> None:
    """Python cannot read passes from the render result, only from saved files."""
    bpy.context.scene.use_nodes = True
    tree = bpy.context.scene.node_tree
    files = tree.nodes.new("CompositorNodeOutputFile")
    files.base_path = folder
    files.format.file_format = "OPEN_EXR"
    files.format.color_depth = "32"
    files.file_slots.clear()
    for name in names:
        source = tree.nodes["Render Layers"].outputs[name]
        tree.links.new(source, files.file_slots.new(name))


def _load_exr(path: Path) -> Picture:
    image = bpy.data.images.load(str(path))
    width, height = image.size
    pixels = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(pixels)
    # Blender keeps the bottom row first.
    return pixels.reshape(height, width, 4)[::-1, :, :3]


def _describe(surface: Surface, width: int, height: int) -> SurfaceEntry:
    is_metal = surface.stand_in.mirror > 0
    return SurfaceEntry(
        name=surface.name,
        albedo=list(surface.stand_in.albedo),
        origin=[round(metres, 4) for metres in surface.origin],
        defaultColor=surface.default_color,
        metal=is_metal,
        follows=surface.follows,
        removable=surface.removable,
        faces=[] if is_metal else face_mappings(surface.material, width, height),
    )
