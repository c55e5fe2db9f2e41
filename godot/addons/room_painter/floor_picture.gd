@tool
extends Node2D
## A drawing in the game's own tiles and sprites, with no light or fog. Cell (0, 0) is at the origin.

const Brush := preload("brush.gd")
const Kinds := preload("kinds.gd")
const Pictures := preload("pictures.gd")
const Sketch := preload("sketch.gd")
const RENDERER := "res://drawing/floor/floor_renderer.tscn"
## What lies round each kind in play, and how many cells of it are shown.
const SURROUNDS: Dictionary[String, String] = {Kinds.ENCOUNTER: "#", Kinds.SET_PIECE: ".", Kinds.ARENA: "#"}
const MARGINS: Dictionary[String, int] = {Kinds.ENCOUNTER: 2, Kinds.SET_PIECE: 2, Kinds.ARENA: 0}
## The glyphs that shape the tiles. Any other stands on floor.
const TILED: Array[String] = ["#", "?", "O", "~", "%", "^", "&"]

var _tiles := FloorTiles.new()
var _sketch: Sketch
var _pictures: Pictures
var _tiled_rows := PackedStringArray()


func _init() -> void:
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	# The renderer's scene cannot run in the editor, so only its layers are taken.
	var renderer := (load(RENDERER) as PackedScene).instantiate()
	for layer: Node in renderer.get_node("Tiles").get_children():
		layer.owner = null
		layer.reparent(_tiles, false)
		layer.owner = _tiles
	renderer.free()
	_tiles.show_behind_parent = true
	# Stains and centrepieces would pass for something painted.
	(_tiles.get_node("Patches") as CanvasItem).hide()
	add_child(_tiles)


func _draw() -> void:
	if _sketch == null:
		return
	var size := _sketch.bounds().size
	for is_flat: bool in [true, false]:
		for y: int in size.y:
			for x: int in size.x:
				if _sketch.glyph_at(Vector2i(x, y)) not in ".#":
					_draw_sprite(Vector2i(x, y), is_flat)


func show_sketch(sketch: Sketch, pictures: Pictures) -> void:
	var rows := _rows_of(sketch)
	var is_same := pictures == _pictures and rows == _tiled_rows
	_sketch = sketch
	_pictures = pictures
	_tiled_rows = rows
	_tiles.position = -Vector2.ONE * MARGINS[sketch.kind()] * Core.CELL
	_tiles.visible = pictures.look != null and not rows.is_empty()
	if _tiles.visible and not is_same:
		_lay_tiles()
	queue_redraw()


func _rows_of(sketch: Sketch) -> PackedStringArray:
	var bounds := sketch.bounds()
	var shown := bounds.grow(MARGINS[sketch.kind()])
	var rows := PackedStringArray()
	for y: int in range(shown.position.y, shown.end.y):
		var row := ""
		for x: int in range(shown.position.x, shown.end.x):
			var cell := Vector2i(x, y)
			var glyph := sketch.glyph_at(cell) if bounds.has_point(cell) else SURROUNDS[sketch.kind()]
			row += glyph if glyph in TILED else "."
		rows.append(row)
	return rows


func _lay_tiles() -> void:
	var grid := FloorGrid.new(_tiled_rows, 0)
	_tiles.begin(grid, _pictures.look)
	for y: int in grid.size.y:
		for x: int in grid.size.x:
			var cell := Vector2i(x, y)
			_tiles.paint(cell)
			if grid.glyph(cell) in Pictures.TERRAINS:
				_tiles.paint_terrain(cell)


func _draw_sprite(cell: Vector2i, is_flat: bool) -> void:
	var brush := _sketch.brush_at(cell)
	var is_side_on := (
		_sketch.glyph_at(cell + Vector2i.UP) in "#+" and _sketch.glyph_at(cell + Vector2i.DOWN) in "#+"
	)
	var sprite := _pictures.sprite_of(brush, is_side_on)
	if sprite == null or _pictures.is_flat(brush) != is_flat:
		return
	var size := sprite.get_size()
	var corner := FloorGrid.centre_of(cell) - size / 2.0
	if brush.kind == Brush.MONSTER:
		corner.y += FigureSprite.FOOT_ROOM + FloorSprites.FOOT - size.y / 2.0
	elif not is_flat:
		corner.y += (Core.CELL - size.y) / 2.0
	draw_texture(sprite, corner.floor())
