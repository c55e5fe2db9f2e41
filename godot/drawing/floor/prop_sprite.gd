class_name PropSprite
extends AnimatedSprite2D
## One prop or trap: whole, being spent, or at rest after that.

var _shown: StageView.Prop
var _is_held: bool = false
var _flat: Node2D
## Where it is sorted while it is whole.
var _home: Node2D


func _init() -> void:
	animation_finished.connect(_settle)


## Call it once it is in the tree. One that is spent already, as after a resume, does not play that again.
func begin(prop: StageView.Prop, flat: Node2D) -> void:
	_flat = flat
	_home = get_parent()
	take(prop)
	if animation == &"spent":
		frame = sprite_frames.get_frame_count(animation) - 1
		pause()
		_settle()


func take(prop: StageView.Prop) -> void:
	_shown = prop
	var state: StringName = &"spent" if prop.is_spent and sprite_frames.has_animation(&"spent") else &"idle"
	if animation != state:
		play(state)
	hold(_is_held)
	_settle()


## A prop that has been set off keeps the rules' time, or a keg would be gone before its blast.
func hold(is_held: bool) -> void:
	_is_held = is_held
	speed_scale = 0.0 if is_held and _shown.acts and _shown.is_spent else 1.0


## It is no longer on the floor. A disguise plays its `spent` as it falls away.
func leave() -> void:
	if animation == &"spent" or not sprite_frames.has_animation(&"spent"):
		queue_free()
		hide()
		return
	animation_finished.connect(queue_free)
	play(&"spent")


## Null if it gives no light now.
func glow() -> Glow:
	var art: PropArt = sprite_frames
	return art.spent_glow if animation == &"spent" else art.glow


## Debris is walked over, so it lies under every figure once it has fallen.
func _settle() -> void:
	var layer: Node2D = _flat if _shown.is_broken and not is_playing() else _home
	if get_parent() != layer:
		reparent(layer)
