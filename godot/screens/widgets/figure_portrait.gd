class_name FigurePortrait
extends Control
## An animated figure or prop that takes the room of its body in a layout. A hero holds the starting weapon.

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
	_show(animation, 1)


## It takes the room of all its frames, since a prop may be drawn larger once it is spent.
func show_prop(prop_id: String, zoom := 1) -> void:
	var frames: SpriteFrames = load(PropArt.path_of(prop_id))
	_body = frames.get_frame_texture(&"idle", 0).get_image().get_used_rect()
	for animation in frames.get_animation_names():
		for frame in frames.get_frame_count(animation):
			var drawn := frames.get_frame_texture(animation, frame).get_image().get_used_rect()
			_body = _body.merge(drawn) if drawn.has_area() else _body
	_sprite.sprite_frames = frames
	_show(&"idle", zoom)


## Plays an animation, if it has it, and does not go back to idling.
func rest_on(animation: StringName) -> void:
	if _sprite.sprite_frames.has_animation(animation):
		_sprite.play(animation)


## Plays one animation through, then idles.
func perform(animation: StringName) -> void:
	_sprite.play(animation)
	if not _sprite.animation_finished.is_connected(_idle):
		_sprite.animation_finished.connect(_idle, CONNECT_ONE_SHOT)


func _show(animation: StringName, zoom: int) -> void:
	_sprite.scale = Vector2.ONE * zoom
	_body = Rect2i(_body.position * zoom, _body.size * zoom)
	custom_minimum_size = _body.size
	_sprite.play(animation)
	_centre()


func _idle() -> void:
	_sprite.play(&"idle")


func _centre() -> void:
	_sprite.position = ((size - Vector2(_body.size)) / 2.0).floor() - Vector2(_body.position)
