class_name TitleCard
extends VBoxContainer
## Names a floor on arrival, then fades.

const SECONDS := 2.6

var _fade: Tween


func announce(above: String, title: String, below: String) -> void:
	($Above as Label).text = above
	($Title as Label).text = title
	($Below as Label).text = below
	show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 1.0, 0.4).from(0.0)
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.6).set_delay(SECONDS)
	_fade.tween_callback(hide)
