class_name BossPlate
extends VBoxContainer
## A boss's name and health. The name is spelled out and the bar fills as it enters.
## A notch on the bar marks where a third phase begins, and the plate then takes that phase's name.

const ENTRANCE_SECONDS := 1.0

var _boss: HudView.Boss
var _fade: Tween
var _entered := 1.0:
	set(share):
		_entered = share
		_name.visible_ratio = minf(share * 2.0, 1.0)
		_show_health()

@onready var _name: Label = $Name
@onready var _bar: LaggingBar = $Bar


## Null means that there is none.
func show_boss(boss: HudView.Boss) -> void:
	var before := _boss
	_boss = boss
	if boss == null:
		if before != null:
			_leave()
		return
	var has_turned := before != null and before.is_in_third != boss.is_in_third
	if (
		before != null
		and before.health == boss.health
		and before.is_enraged == boss.is_enraged
		and not has_turned
	):
		return
	_name.text = Words.name_of("monster", boss.id)
	_name.self_modulate = Colours.of.enraged if boss.is_enraged else Colours.of.boss_name
	if boss.is_in_third and not boss.third_phase.is_empty():
		_name.text = Words.name_of("veteran", boss.third_phase)
		_name.self_modulate = Colours.of.highlight
	_bar.notch = boss.third_below / 100.0
	if before == null:
		_enter()
	elif has_turned:
		create_tween().tween_property(_name, ^"visible_ratio", 1.0, ENTRANCE_SECONDS / 2.0).from(0.0)
	_show_health()


func _show_health() -> void:
	if _boss != null:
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
