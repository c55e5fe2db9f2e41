class_name Speech
extends Control
## A bubble over someone's head, or under their feet where there is no room above.

## The bubble has appeared.
signal began
## It has been up, with nothing over it, for long enough to count.
signal heard(person: String)

const FADE_SECONDS := 0.25
const HEARD_SECONDS := 2.0
const LEAST_SECONDS := 3.0
const SECONDS_A_LETTER := 0.065
const WIDEST := 190.0
const MARGIN := 4.0
## Under the top of the safe area, where the purse is.
const HEADROOM := 26.0

## Null in silence.
var speaker: Station

var _showing: Tween
var _is_up := false

@onready var _bubble: Control = $Bubble
@onready var _words: Label = $Bubble/Row/Words
@onready var _tail: Sprite2D = $Tail


func _process(_delta: float) -> void:
	if speaker == null:
		return
	if Sheet.top() != null:
		hush()
	else:
		_place()


## The words are already translated.
func say(station: Station, words: String, delay := 0.0) -> void:
	hush()
	speaker = station
	_words.text = words
	($Bubble/Row/Face as TextureRect).texture = Art.icon("person", station.place)
	var seconds := LEAST_SECONDS + SECONDS_A_LETTER * Prose.reading_length(words)
	_showing = create_tween()
	_showing.tween_callback(_begin).set_delay(delay)
	_showing.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS)
	_showing.tween_callback(heard.emit.bind(station.place)).set_delay(HEARD_SECONDS)
	_showing.tween_property(self, ^"modulate:a", 0.0, FADE_SECONDS).set_delay(seconds - HEARD_SECONDS)
	_showing.tween_callback(hush)


func hush() -> void:
	if _showing != null:
		_showing.kill()
	speaker = null
	_is_up = false
	modulate.a = 0.0


## The part of the view that it hides.
func covered() -> Rect2:
	return _bubble.get_global_rect() if _is_up else Rect2()


func _begin() -> void:
	_is_up = true
	began.emit()


func _place() -> void:
	var width := ThemeFonts.width_of(_words.text, &"Label") + 1.0
	# Lines of one length, with room for a word that does not break evenly.
	var evened := width / ceilf(width / WIDEST) + ThemeFonts.widest_word(_words.text, &"Label") / 2.0
	_words.custom_minimum_size.x = ceilf(minf(minf(width, evened), WIDEST))
	_bubble.reset_size()
	var cut := SafeArea.insets(get_window())
	var body := speaker.get_global_rect().grow_side(SIDE_TOP, -speaker.head_height)
	var tail := _tail.get_rect().size
	var is_above := body.position.y - tail.y - _bubble.size.y >= cut.y + HEADROOM
	global_position = Vector2(body.get_center().x, body.position.y if is_above else body.end.y).floor()
	var rightmost := get_viewport_rect().size.x - cut.z - MARGIN - _bubble.size.x
	var left := clampf(global_position.x - _bubble.size.x / 2.0, cut.x + MARGIN, rightmost)
	_bubble.position = Vector2(floorf(left) - global_position.x, -4.0 - _bubble.size.y if is_above else 4.0)
	_tail.flip_v = not is_above
	_tail.position.y = -1.0 - tail.y if is_above else 1.0
