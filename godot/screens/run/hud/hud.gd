class_name Hud
extends Control
## Everything drawn over the world. It shows the views that it is given and holds no state of the run.

## What a tap can ask about.
enum Mark { NONE, VITALS, TALLY, MAP, BOSS, OMEN, STATUSES, CANDLE, CHARMS, COUNTERS, POINTER, RULES }

const LEAST_TARGET := 32.0
## The opacity of a part that the fight is behind.
const SEE_THROUGH := 0.3
const STYLES: Dictionary[String, Array] = {
	"PanelContainer": [&"panel"],
	"ProgressBar": [&"background", &"fill"],
	"Button": [&"normal", &"hover", &"pressed", &"hover_pressed", &"disabled"],
}
const DEPTH := "Floor {depth} of {depths}"  # gettext

var _statuses: Array[String] = []
var _place := []

@onready var pad: ButtonPad = %Pad
@onready var minimap: FloorMap = %Minimap
@onready var candle: CandleGauge = %Candle
@onready var charms: CharmRow = %Charms
@onready var counters: CounterList = %Counters
@onready var pointer: StairsPointer = $Pointer
@onready var title_card: TitleCard = %TitleCard
@onready var explanation: Explanation = %Explanation
@onready var toast: Toast = $Toast
@onready var _atlas: Atlas = $Atlas
@onready var _vitals: Vitals = %Vitals
@onready var _boss: BossPlate = %Boss
@onready var _holder: Control = %Holder
@onready var _omen: Control = %Omen
@onready var _rules: Control = %Rules
@onready var _status_row: Container = %Statuses


func _ready() -> void:
	$Safe.find_children("*", "Control", true, false).map(_pack)
	for changed: Signal in [resized, ($Safe as Container).sort_children, (%Top as Control).resized]:
		changed.connect(_place_title_card, CONNECT_DEFERRED)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		var game := SampleGames.fight()
		show_status(game.status())
		minimap.show_map(game.floor_map())


func show_status(status: HudView.Status) -> void:
	_vitals.show_status(status)
	pad.show_status(status)
	_boss.show_boss(status.boss)
	_show_statuses(status.statuses)
	_holder.visible = status.flame != null
	if _holder.visible:
		candle.show_flame(status.flame)
	charms.show_status(status)
	counters.show_counters(status.counters)
	var place := [
		status.depth,
		status.omen,
		status.act_omen,
		status.world_omen,
		status.is_sheltered,
		TranslationServer.get_locale()
	]
	if place != _place:
		_place = place
		_show_place(status)


## Fades the charms and the candle while the fight is behind them, as it can be on a short screen.
func give_way(stage: Stage) -> void:
	var hides_fight := charms.visible and stage.is_fight_within(charms.used_rect())
	charms.modulate.a = SEE_THROUGH if hides_fight else 1.0
	# Only its panel, since the wax must still be read.
	hides_fight = _holder.visible and stage.is_fight_within(_holder.get_global_rect())
	_holder.self_modulate.a = SEE_THROUGH if hides_fight else 1.0


func announce_floor(status: HudView.Status) -> void:
	var banner := Art.banner(status.act) if status.begins_act else null
	title_card.announce(
		depth_name(status), place_name(status), Words.names_of("omen", omens_of(status)), banner
	)


## The world's rule, the act's and the floor's omen, if there are any.
static func omens_of(status: HudView.Status) -> Array[String]:
	var omens := rules_of(status)
	if not status.omen.is_empty():
		omens.append(status.omen)
	return omens


## Those of them that outlast the floor.
static func rules_of(status: HudView.Status) -> Array[String]:
	var omens: Array[String] = [status.world_omen, status.act_omen]
	return omens.filter(func(omen: String) -> bool: return not omen.is_empty())


static func depth_name(status: HudView.Status) -> String:
	return Words.say(DEPTH).format({"depth": status.depth, "depths": status.depths})


static func place_name(status: HudView.Status) -> String:
	if not status.arena.is_empty():
		return Words.name_of("arena", status.arena)
	if not status.act.is_empty():
		return Words.name_of("act", status.act)
	return Words.name_of("world", status.world)


func omen_rect() -> Rect2:
	return _omen.get_global_rect()


## Where each mark on show is drawn.
func marks() -> Dictionary[Mark, Rect2]:
	var tally := _vitals.tally_rect()
	var found: Dictionary[Mark, Rect2] = {
		Mark.VITALS: _vitals.get_global_rect().grow_side(SIDE_RIGHT, -tally.size.x),
		Mark.TALLY: tally,
		Mark.MAP: minimap.get_parent_control().get_global_rect(),
	}
	if _boss.visible:
		found[Mark.BOSS] = _boss.get_global_rect()
	if _omen.visible:
		found[Mark.OMEN] = omen_rect()
	if _rules.visible:
		found[Mark.RULES] = _rules.get_global_rect()
	if not _statuses.is_empty():
		found[Mark.STATUSES] = _status_row.get_global_rect()
	if _holder.visible:
		found[Mark.CANDLE] = _holder.get_global_rect()
	if charms.visible:
		found[Mark.CHARMS] = charms.used_rect()
	if not counters.counts.is_empty():
		found[Mark.COUNTERS] = counters.used_rect()
	if pointer.visible:
		found[Mark.POINTER] = (
			pointer.get_global_transform() * StairsPointer.PLATE.grow(StairsPointer.ARROW_SIDE)
		)
	return found


## The marks are no buttons, so that a drag which begins on one still steers.
func mark_at(point: Vector2) -> Mark:
	var found := Mark.NONE
	var drawn := marks()
	for mark in drawn:
		var target := drawn[mark]
		if target.has_point(point) and mark != Mark.POINTER:
			return mark
		# Each is grown into the open: down, and to the left.
		var lack := (Vector2.ONE * LEAST_TARGET - target.size).maxf(0.0)
		# The charms begin at the left of the screen.
		var left := 0.0 if mark == Mark.CHARMS else lack.x
		if target.grow_individual(left, 0.0, lack.x - left, lack.y).has_point(point):
			found = mark
	return found


## A point to hang an explanation from, so that it leaves the mark in view.
func foot_of(mark: Mark) -> Vector2:
	return marks()[mark].end - Vector2(0.0, Explanation.GAP - 2.0)


## Puts a control's pictures on the atlas and its text a layer above all pictures, which takes the whole HUD
## from some forty draw calls to about ten.
func _pack(control: Control) -> void:
	PackedBox.dress(control, STYLES.get(control.get_class(), []), _atlas)
	if &"atlas" in control:
		control.set(&"atlas", _atlas)
	if control is Label:
		control.z_index = 1
	elif control is TextureRect:
		(control as TextureRect).texture = _atlas.of((control as TextureRect).texture)
	elif control is Button:
		(control as Button).icon = _atlas.of((control as Button).icon)


# On a short screen the gauges reach down to where it would be.
func _place_title_card() -> void:
	var below := (%Top as Control).get_global_rect().end.y
	title_card.position.y = floorf(maxf(size.y * title_card.anchor_top, below))


func _show_place(status: HudView.Status) -> void:
	var tint := Colours.of.tint_sheltered if status.is_sheltered else Color.WHITE
	_rules.visible = not rules_of(status).is_empty()
	_rules.modulate = tint
	_show_rule(%WorldRule, status.world_omen)
	_show_rule(%ActRule, status.act_omen)
	_omen.visible = not status.omen.is_empty()
	if status.omen.is_empty():
		return
	var omen := Words.name_of("omen", status.omen)
	(%OmenName as Label).text = (
		tr("{omen} (sheltered)").format({"omen": omen}) if status.is_sheltered else omen
	)
	(%OmenIcon as TextureRect).texture = _atlas.of(Art.icon("omen", status.omen))
	(%OmenIcon as Control).modulate = tint


func _show_rule(icon: TextureRect, omen: String) -> void:
	icon.visible = not omen.is_empty()
	if icon.visible:
		icon.texture = _atlas.of(Art.icon("omen", omen))


func _show_statuses(statuses: Array[String]) -> void:
	if statuses == _statuses:
		return
	_statuses = statuses
	while _status_row.get_child_count() < statuses.size():
		_status_row.add_child(_status_row.get_child(0).duplicate())
	for index in _status_row.get_child_count():
		var icon: TextureRect = _status_row.get_child(index)
		icon.visible = index < statuses.size()
		if icon.visible:
			icon.texture = _atlas.of(Art.icon("status", statuses[index]))
