class_name WorldDecor
extends Resource
## One kind of cosmetic decor, and where it may appear.

enum Place { FLOOR, BY_WALL, TALL_WALL, LOW_WALL }

@export var place: Place = Place.FLOOR
## Variants, as coordinates in the world's decor.png.
@export var tiles: Array[Vector2i] = []
@export_range(0.0, 1.0) var chance: float = 0.05
## Only columns where x % every == phase qualify, which gives built things a rhythm.
@export_range(1, 16) var every: int = 1
@export var phase: int = 0
@export var glow: Glow
