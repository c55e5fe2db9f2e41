class_name WorldLook
extends Resource
## Everything that makes one world, or one act of it, look like itself.

## Its sources and their layout are named in FloorTiles.
@export var tile_set: TileSet
## Animations: pillar, gate, gate_side, threshold, threshold_side, seal, seal_side, stairs, entry.
@export var fixtures: SpriteFrames

@export_group("Light")
@export var ambient: Color = Color.WHITE
@export var remembered: Color = Color.WHITE
@export var hero_glow: Glow
@export var ember_glow: Glow
@export var stairs_glow: Glow
@export var entry_glow: Glow
@export var threshold_glow: Glow

@export_group("Decor")
## The first entry that fits a cell and wins its roll is drawn there.
@export var decor: Array[WorldDecor] = []
@export_range(0.0, 1.0) var patch_chance: float = 0.1
@export var has_rails: bool = false
## Tall wall faces are house fronts with roofs above them, for which walls.png is larger.
@export var has_houses: bool = false

@export_group("Air")
@export var mote_count: int = 40
@export var mote_colours: PackedColorArray = PackedColorArray([Color.WHITE])
## Pixels a second.
@export var mote_velocity: Vector2 = Vector2(2, -4)
@export var mote_sway: float = 6.0
@export var mote_seconds: float = 5.0
## In pixels, along the velocity.
@export var mote_length: int = 1
@export var motes_splash: bool = false

@export_group("Sample")
## The solid props and the traps that stand on the sample floor, when FloorRenderer runs alone.
@export var sample_props := PackedStringArray()
@export var sample_traps := PackedStringArray()


static func path_of(place: String) -> String:
	return "res://worlds/%s/%s.tres" % [place, place]
