class_name Vitals
extends PanelContainer
## The hero's face, health, experience, heat, coin and depth.

const LOW_HEALTH := 0.3

## The HUD's.
var atlas: Atlas

var _class := ""
var _written := []
var _alarm: Tween

@onready var _face: TextureRect = %Face
@onready var _level: Label = %Level
@onready var _health: LaggingBar = %Health
@onready var _amount: Label = %Amount
@onready var _experience: ProgressBar = %Experience
@onready var _warmth: Control = %Warmth
@onready var _heat: ProgressBar = %Heat
@onready var _coin: Label = %Coin
@onready var _depth: Label = %Depth


func show_status(status: HudView.Status) -> void:
	if _class != status.class_id:
		_class = status.class_id
		_face.texture = atlas.of(Art.icon("class", _class))
	if status.health < _health.value and Settings.current().flashes:
		create_tween().tween_property(_face, ^"self_modulate", Color.WHITE, 0.3).from(
			Colours.of.tint_hurt_portrait
		)
	_health.show_amount(status.health, status.full_health, status.shield)
	var written := [status.health, status.full_health, status.shield, status.level, status.coin, status.depth]
	written.append(TranslationServer.get_locale())
	if written != _written:
		_written = written
		_write(status)
	_experience.value = status.experience
	_warmth.visible = status.has_heat
	if _warmth.visible:
		_heat.value = status.heat
	_set_alarm(_health.ratio <= LOW_HEALTH and Settings.current().flashes)


## The part that holds the coin and the depth.
func tally_rect() -> Rect2:
	var whole := get_global_rect()
	return whole.grow_side(SIDE_LEFT, whole.position.x - (%Tally as Control).global_position.x)


func _write(status: HudView.Status) -> void:
	var amount := tr("{health} / {full}")
	if status.shield > 0:
		amount = tr("{health} / {full} +{shield}")
	_amount.text = amount.format(
		{"health": maxi(status.health, 0), "full": status.full_health, "shield": status.shield}
	)
	_level.text = tr("Lv {level}").format({"level": status.level})
	_coin.text = str(status.coin)
	_depth.text = tr("Floor {depth}").format({"depth": status.depth})


func _set_alarm(is_low: bool) -> void:
	if is_low == (_alarm != null):
		return
	if is_low:
		_alarm = create_tween().set_loops().set_trans(Tween.TRANS_SINE)
		_alarm.tween_property(_health, ^"self_modulate", Colours.of.tint_low_health, 0.45)
		_alarm.tween_property(_health, ^"self_modulate", Color.WHITE, 0.45)
	else:
		_alarm.kill()
		_alarm = null
		_health.self_modulate = Color.WHITE
