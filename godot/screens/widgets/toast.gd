@warning_ignore("missing_tool")
class_name Toast
extends SafeArea
## Short notices, shown one at a time wherever `NoticeColumn` finds room. They never take a touch.

## A notice's turn has come.
signal shown(text: String)

const FADE_SECONDS := 0.15
const WIDEST_TEXT := 184.0

## How long a notice stays.
@export var seconds := 2.4
## Room left above it, where nothing is in the way.
@export var clearance := 64
## Whether a notice that finds no room keeps until there is some.
@export var waits := true

var _queue: Array[Notice] = []
var _fade: Tween

@onready var _plate: Control = %Plate
@onready var _column: NoticeColumn = %Column


class Notice:
	var text: String
	var detail: String
	var icon: Texture2D


func _ready() -> void:
	_plate.modulate.a = 0.0
	_column.clearance = clearance
	set_process(false)
	if Nodes.runs_alone(self):
		seconds = INF
		var feat := RecordSamples.honours().feats[0]
		post(Words.name_of("feat", feat), Art.icon("feat", feat), Words.rule_of("feat", feat))


func _process(_delta: float) -> void:
	if _column.has_room or not waits:
		_fade.play()
	else:
		_fade.pause()


## Queues a notice with an optional second line. One that is already showing or waiting is not repeated.
func post(text: String, icon: Texture2D = null, detail := "") -> void:
	for waiting in _queue:
		if waiting.text == text and waiting.detail == detail:
			return
	var notice := Notice.new()
	notice.text = text
	notice.detail = detail
	notice.icon = icon
	_queue.append(notice)
	if _queue.size() == 1:
		_show_first()


func _show_first() -> void:
	var notice := _queue[0]
	_write(%Text, notice.text)
	_write(%Detail, notice.detail)
	var icon: TextureRect = %Icon
	icon.texture = notice.icon
	icon.visible = notice.icon != null
	_column.has_room = false
	_column.show()
	set_process(true)
	_fade = create_tween().set_ignore_time_scale()
	_fade.tween_property(_plate, ^"modulate:a", 1.0, FADE_SECONDS)
	_fade.tween_interval(seconds)
	_fade.tween_property(_plate, ^"modulate:a", 0.0, FADE_SECONDS)
	_fade.tween_callback(_on_faded)
	shown.emit(notice.text)


# A wrapping label has no width of its own, so the plate would not hug a short notice.
func _write(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()
	var font := label.get_theme_font(&"font")
	var line := font.get_string_size(
		tr(text), HORIZONTAL_ALIGNMENT_LEFT, -1, label.get_theme_font_size(&"font_size")
	)
	label.custom_minimum_size.x = minf(ceilf(line.x) + 1.0, WIDEST_TEXT)


func _on_faded() -> void:
	_queue.pop_front()
	_column.hide()
	set_process(false)
	if not _queue.is_empty():
		_show_first()
