class_name TitleCard
extends PanelContainer
## Names a floor on arrival, under its banner if it begins an act, then fades.

const SECONDS := 2.6
const HASTE := 4.0

var _fade: Tween


func announce(above: String, title: String, below: String, banner: Texture2D = null) -> void:
	($Lines/Banner as TextureRect).texture = banner
	($Lines/Banner as Control).visible = banner != null
	($Lines/Above as Label).text = above
	($Lines/Title as Label).text = title
	($Lines/Below as Label).text = below
	($Lines/Below as Label).visible = not below.is_empty()
	# It does not shrink by itself once a banner has gone.
	offset_bottom = offset_top
	show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 1.0, 0.4).from(0.0)
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.6).set_delay(SECONDS)
	_fade.tween_callback(hide)


## Gets out of the way of a player who has set off.
func hasten() -> void:
	if _fade != null:
		_fade.set_speed_scale(HASTE)
