extends RefCounted
## Measures how much figures hide one another, from the pixels of their standing poses.

## As many columns as a row of bits holds. Only a boss's edges lie outside them.
const COLUMNS := 62
const MOSTLY := 0.5

var fight_ticks := 0
var piled_ticks := 0

var _silhouettes := {}


class Silhouette:
	## From the feet, to the first row.
	var top: int
	## A bit for each drawn pixel, with the feet at the middle bit.
	var rows := PackedInt64Array()
	var pixels := 0


func share() -> float:
	return float(piled_ticks) / maxi(fight_ticks, 1)


## Counts one tick, if it is one of a fight.
func take_in(figures: Array[StageView.Figure]) -> void:
	if not figures.any(_is_awake_foe):
		return
	fight_ticks += 1
	for figure in figures:
		if (figure.uid == Core.HERO or _is_awake_foe(figure)) and covered_share(figure, figures) > MOSTLY:
			piled_ticks += 1
			return


func covered_share(figure: StageView.Figure, figures: Array[StageView.Figure]) -> float:
	var over := figures.filter(func(other): return _is_over(other, figure))
	if over.is_empty():
		return 0.0
	var own := _silhouette(figure)
	var left := own.rows.duplicate()
	var hidden := 0
	for other: StageView.Figure in over:
		var cover := _silhouette(other)
		var offset := Vector2i((other.at - figure.at).round())
		var down: int = offset.y + cover.top - own.top
		for row in range(maxi(down, 0), mini(down + cover.rows.size(), left.size())):
			var bits := cover.rows[row - down]
			var covered := left[row] & (bits << offset.x if offset.x >= 0 else bits >> -offset.x)
			if covered != 0:
				left[row] ^= covered
				hidden += String.num_int64(covered, 2).count("1")
	return float(hidden) / own.pixels


# The hero is drawn again over everything. They still count as hidden by any but a boss that stands in front.
func _is_over(other: StageView.Figure, figure: StageView.Figure) -> bool:
	var offset := other.at - figure.at
	if other.uid == figure.uid or absf(offset.x) >= COLUMNS or absf(offset.y) > 80.0:
		return false
	return other.uid == Core.HERO or offset.y > 0.0 and not (other.is_boss and figure.uid == Core.HERO)


func _is_awake_foe(figure: StageView.Figure) -> bool:
	return figure.side == StageView.Faction.MONSTER and figure.doing != StageView.Doing.ASLEEP


func _silhouette(figure: StageView.Figure) -> Silhouette:
	var key := [figure.id, figure.facing.x < 0.0]
	if key not in _silhouettes:
		var picture := Art.frames(figure.id).get_frame_texture(&"idle", 0).get_image()
		if key[1]:
			picture.flip_x()
		_silhouettes[key] = _trace(picture)
	return _silhouettes[key]


func _trace(picture: Image) -> Silhouette:
	var traced := Silhouette.new()
	var drawn := picture.get_used_rect()
	traced.top = drawn.position.y - picture.get_height() + int(FigureSprite.FOOT_ROOM)
	for y in range(drawn.position.y, drawn.end.y):
		var bits := 0
		for x in range(drawn.position.x, drawn.end.x):
			var column := x - picture.get_width() / 2 + COLUMNS / 2
			if column >= 0 and column < COLUMNS and picture.get_pixel(x, y).a > 0.5:
				bits |= 1 << column
				traced.pixels += 1
		traced.rows.append(bits)
	return traced
