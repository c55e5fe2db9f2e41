class_name FigurePortrait
extends Control
## An animated figure that takes the room of its body in a layout. A hero holds the starting weapon.

var _body := Rect2i()

@onready var _sprite: AnimatedSprite2D = %Sprite


func _ready() -> void:
	resized.connect(_centre)
	if Nodes.runs_alone(self):
		show_figure(Samples.HERO)


func show_figure(figure_id: String, animation := &"idle") -> void:
	var frames := Art.frames(figure_id)
	if frames is HeroArt:
		var armed := ArmedFrames.for_menus(frames as HeroArt)
		_body = armed.outline
		_sprite.sprite_frames = armed
	else:
		_body = Art.body_rect(figure_id)
		_sprite.sprite_frames = frames
	custom_minimum_size = _body.size
	_sprite.play(animation)
	_centre()


## Plays one animation through, then idles.
func perform(animation: StringName) -> void:
	_sprite.play(animation)
	if not _sprite.animation_finished.is_connected(_idle):
		_sprite.animation_finished.connect(_idle, CONNECT_ONE_SHOT)


func _idle() -> void:
	_sprite.play(&"idle")


func _centre() -> void:
	_sprite.position = ((size - Vector2(_body.size)) / 2.0).floor() - Vector2(_body.position)
