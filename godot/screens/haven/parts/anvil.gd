class_name Anvil
extends PanelContainer
## The smith at work on one thing: a blow, sparks, and the number that came of it.

const FLARE := Color(1.0, 1.0, 1.0, 3.0)
const COOLING_SECONDS := 0.9
const HOP := 8.0

var _cooling: Tween

@onready var _smith: AnimatedSprite2D = %Smith
@onready var _work: Sprite2D = %Work
@onready var _rest := _work.position.y


func _ready() -> void:
	_smith.animation_looped.connect(_smith.stop)


## Takes texts that are already translated.
func show_work(icon: Texture2D, number: String, caption: String) -> void:
	_work.texture = icon
	Nodes.write(%Number, number)
	Nodes.write(%Caption, caption)


## The hammer lands at once, with the deal's sound.
func strike() -> void:
	_smith.play(&"idle")
	_smith.frame = Chapel.HAMMER_FALLS
	(%Sparks as CPUParticles2D).restart()
	if _cooling != null:
		_cooling.kill()
	_cooling = create_tween().set_parallel()
	var hop := _cooling.tween_property(_work, ^"position:y", _rest, COOLING_SECONDS / 2.0).from(_rest - HOP)
	hop.set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)
	if Settings.current().flashes:
		for heated: CanvasItem in [_work, %Result]:
			_cooling.tween_property(heated, ^"modulate", Color.WHITE, COOLING_SECONDS).from(
				Colours.of.tint_white_hot
			)
		_cooling.tween_property(%Light, ^"self_modulate", Color.WHITE, COOLING_SECONDS).from(FLARE)
