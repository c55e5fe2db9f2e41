class_name RoomPlan
extends RefCounted
## An encounter from above, as the Codex shows it.

## A pixel for each of `GLYPHS`, and then one for the outline of a mark.
const INKS := preload("res://ui/map/plan_inks.png")
## As `HavenView.CodexEntry.plan` has them. Walls are left clear, so that the room's shape shows.
const GLYPHS := ".O~^%&mMwaot"
## These stand on the floor, and the others are it.
const MARKS := "mMwaot"
## From this many pixels to a cell, a mark has room for an outline.
const OUTLINED_FROM := 5


## `zoom` is the pixels to a cell.
static func picture_of(plan: Array[String], zoom: int) -> Texture2D:
	var inks := INKS.get_image()
	var image := Image.create_empty(plan[0].length() * zoom, plan.size() * zoom, false, Image.FORMAT_RGBA8)
	for row in plan.size():
		for column in plan[row].length():
			var glyph := plan[row][column]
			var cell := Rect2i(column * zoom, row * zoom, zoom, zoom)
			if glyph in MARKS and zoom >= OUTLINED_FROM:
				image.fill_rect(cell, inks.get_pixel(GLYPHS.length(), 0))
				cell = cell.grow(-1)
			if glyph in GLYPHS:
				image.fill_rect(cell, inks.get_pixel(GLYPHS.find(glyph), 0))
	return ImageTexture.create_from_image(image)
