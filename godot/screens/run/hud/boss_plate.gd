class_name BossPlate
extends VBoxContainer
## A boss's name and health. The name is spelled out and the bar fills as it enters.

const ENTRANCE_SECONDS := 1.0
const CALM := Color("e3a1e8")
const ENRAGED := Color("f2762e")

var _boss := {}
var _fade: Tween
var _entered := 1.0:
	set(share):
		_entered = share
		_name.visible_ratio = minf(share * 2.0, 1.0)
		_show_health()

@onready var _name: Label = $Name
@onready var _bar: LaggingBar = $Bar


## An empty Dictionary means that there is none.
func show_boss(boss: Dictionary) -> void:
	if boss == _boss:
		return
	var is_new := _boss.is_empty()
	_boss = boss
	if boss.is_empty():
		_leave()
		return
	_name.text = Words.name_of("monster", boss.id)
	_name.self_modulate = ENRAGED if boss.enraged else CALM
	if is_new:
		_enter()
	_show_health()


func _show_health() -> void:
	if not _boss.is_empty():
		_bar.show_amount(mini(_boss.health, ceili(_boss.full_health * _entered)), _boss.full_health)


func _enter() -> void:
	_bar.value = 0
	_entered = 0.0
	show()
	_restart_fade()
	_fade.tween_property(self, ^"modulate:a", 1.0, 0.2).from(0.0)
	_fade.tween_property(self, ^"_entered", 1.0, ENTRANCE_SECONDS).set_trans(Tween.TRANS_SINE)


func _leave() -> void:
	_bar.show_amount(0, int(_bar.max_value))
	_restart_fade()
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.4).set_delay(1.0)
	_fade.tween_callback(hide)


func _restart_fade() -> void:
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
