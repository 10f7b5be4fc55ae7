"""Model a stock room and render its noisy passes; denoise.py finishes them.

blender -b --factory-startup --python-exit-code 1 -P render.py -- ROOM OUT_DIR
"""

import argparse
import sys
from pathlib import Path

import bpy

# Blender does not put a script's own folder on the import path.
sys.path.insert(0, str(Path(__file__).resolve().parent))

from pipeline.cycles import render_raw_passes  # noqa: E402
from rooms import ROOMS  # noqa: E402


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="render.py", description=__doc__)
    parser.add_argument("room", choices=ROOMS)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("--width", type=positive_integer, default=1600)
    parser.add_argument("--samples", type=positive_integer, default=32)
    parser.add_argument(
        "--bare", action="store_true", help="without the kitchen, wardrobe or vanity"
    )
    # Everything before "--" is Blender's own.
    start = sys.argv.index("--") + 1 if "--" in sys.argv else len(sys.argv)
    return parser.parse_args(sys.argv[start:])


def main() -> None:
    arguments = parse_arguments()
    bpy.ops.wm.read_factory_settings(use_empty=True)
    surfaces = ROOMS[arguments.room](not arguments.bare)
    render_raw_passes(
        surfaces, arguments.out_dir.resolve(), arguments.width, arguments.samples
    )


if __name__ == "__main__":
    main()
