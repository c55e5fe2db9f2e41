class_name StackBar
extends Control
## Amounts laid end to end in a trough, with a notch for what they are measured against.

const SHADE := 0.3

var _amounts: Array[int] = [5, 3]
var _colours: Array[Color] = [Colours.of.wax_of_floor, Colours.of.text_bad]
var _whole := 10
var _notch := -1


func _draw() -> void:
	var trough := Rect2(0, 1, size.x, size.y - 2)
	draw_style_box(get_theme_stylebox(&"background", &"ProgressBar"), trough)
	var inside := trough.grow(-1)
	var sum := 0
	for place in _amounts.size():
		var from := _across(sum)
		sum += _amounts[place]
		var part := Rect2(from, inside.position.y, _across(sum) - from, inside.size.y)
		if part.has_area():
			draw_rect(part, _colours[place].darkened(SHADE))
			draw_rect(part.grow_side(SIDE_BOTTOM, -1), _colours[place])
	if _notch >= 0:
		draw_rect(Rect2(_across(_notch) - 2, 0, 3, size.y), Colours.of.outline)
		draw_rect(Rect2(_across(_notch) - 1, 0, 1, size.y), Colours.of.highlight)


## `whole` fills the trough. A negative `notch` is none.
func show_amounts(amounts: Array[int], colours: Array[Color], whole: int, notch := -1) -> void:
	_amounts = amounts
	_colours = colours
	_whole = maxi(whole, 1)
	_notch = notch
	queue_redraw()


func _across(amount: int) -> float:
	return 1.0 + roundf((size.x - 2.0) * mini(amount, _whole) / _whole)
