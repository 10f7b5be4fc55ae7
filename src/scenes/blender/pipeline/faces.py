"""Where each flat face of a surface lies in the picture."""

import bpy
from bpy.types import Material
from mathutils import Matrix, Vector

from modelling.surfaces import MAIN_AXIS, UV_OFFSET

# (the axis that a face looks along, which way, where it crosses that axis)
Plane = tuple[int, int, float]


def face_mappings(material: Material, width: int, height: int) -> list[list[float]]:
    """For each plane that faces the camera, the homography from pixels to (u, v)."""
    bpy.context.view_layer.update()
    camera = bpy.context.scene.camera
    eye = camera.matrix_world.translation
    focal = width * camera.data.lens / camera.data.sensor_width
    centre_y = height / 2 + camera.data.shift_y * width
    to_camera = Matrix(((1, 0, -width / 2), (0, -1, centre_y), (0, 0, -focal)))
    # Row by row, the x, y and z of the ray through a pixel.
    ray = camera.matrix_world.to_3x3() @ to_camera * (1 / focal)

    def mapping(axis: int, facing: int, offset: float) -> list[float]:
        def coordinate(along: int, sign: int) -> Vector:
            reached = ray[axis] * eye[along] + ray[along] * (offset - eye[axis])
            return reached * sign + ray[axis] * UV_OFFSET

        # The same projections as the surfaces' shader makes.
        u, v = (((1, facing), (2, 1)), ((0, -facing), (2, 1)), ((0, 1), (1, 1)))[axis]
        return [*coordinate(*u), *coordinate(*v), *ray[axis]]

    return [
        mapping(axis, facing, offset)
        for axis, facing, offset in sorted(_planes(material))
        if (eye[axis] - offset) * facing > 0
    ]


def _planes(material: Material) -> set[Plane]:
    planes: set[Plane] = set()
    for shape in bpy.data.objects:
        if shape.type != "MESH" or shape.active_material != material:
            continue
        for polygon in shape.data.polygons:
            normal = shape.matrix_world.to_3x3() @ polygon.normal
            centre = shape.matrix_world @ polygon.center
            planes |= {
                (axis, 1 if normal[axis] > 0 else -1, round(centre[axis], 3))
                for axis in range(3)
                if abs(normal[axis]) > MAIN_AXIS
            }
    return planes
