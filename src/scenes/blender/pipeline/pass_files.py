"""The files of a render's output folder.

raw/ holds Cycles' noisy passes, margin included, and the folder itself the
finished ones: little-endian float32 RGB, top row first, described by passes.json.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.float32]

# The denoiser tints the outermost pixels, so this many are rendered and dropped.
MARGIN = 12

RAW_FOLDER = "raw"
MANIFEST = "passes.json"


class SurfaceEntry(TypedDict):
    name: str
    albedo: list[float]
    origin: list[float]
    defaultColor: str
    metal: bool
    follows: str | None
    removable: bool
    faces: list[list[float]]


class Manifest(TypedDict):
    width: int
    height: int
    surfaces: list[SurfaceEntry]


def surface_pass(surface_name: str) -> str:
    return f"surface-{surface_name}"


@dataclass(frozen=True)
class RawPasses:
    out_dir: Path
    manifest: Manifest

    @staticmethod
    def open(out_dir: Path) -> "RawPasses":
        text = (out_dir / RAW_FOLDER / MANIFEST).read_text()
        return RawPasses(out_dir, json.loads(text))

    def read(self, name: str) -> Picture:
        picture: Picture = np.load(self.out_dir / RAW_FOLDER / f"{name}.npy")
        return picture

    def write(self, pictures: dict[str, Picture]) -> None:
        folder = self.out_dir / RAW_FOLDER
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            np.save(folder / f"{name}.npy", picture)
        _write_manifest(folder, self.manifest)


def write_final_passes(raw: RawPasses, pictures: dict[str, Picture]) -> None:
    """Write the given pictures and every surface's pass, without the margin."""
    names = [surface_pass(surface["name"]) for surface in raw.manifest["surfaces"]]
    surfaces = {name: raw.read(name) for name in names}
    for name, picture in (pictures | surfaces).items():
        cropped = picture[MARGIN:-MARGIN, MARGIN:-MARGIN]
        cropped.astype("<f4").tofile(raw.out_dir / f"{name}.f32")
    _write_manifest(raw.out_dir, raw.manifest)


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")
