class_name PlatedLabel
extends Label
## Text over the world, on a dark plate no larger than its lines, so that it reads whatever lies behind.

const MARGIN := 2.0

## The HUD's.
var atlas: Atlas

var _plate := Node2D.new()


func _init() -> void:
	# The HUD's text is a layer above its pictures, and the plates are drawn with the pictures.
	z_index = 1
	_plate.z_index = -1
	_plate.draw.connect(_draw_plate)
	add_child(_plate, false, INTERNAL_MODE_FRONT)


func _draw() -> void:
	_plate.queue_redraw()


## A rectangle for each line.
func plates() -> Array[Rect2]:
	var lines: Array[Rect2] = []
	for index in get_total_character_count():
		var letter := get_character_bounds(index)
		if not letter.has_area():
			continue
		letter = letter.grow_individual(MARGIN, 0.0, MARGIN, 0.0)
		if lines.is_empty() or lines[-1].position.y != letter.position.y:
			lines.append(letter)
		else:
			lines[-1] = lines[-1].merge(letter)
	return lines


func _draw_plate() -> void:
	for line in plates():
		if atlas == null:
			_plate.draw_rect(line, Colours.of.plate)
		else:
			_plate.draw_texture_rect(atlas.white, line, false, Colours.of.plate)
