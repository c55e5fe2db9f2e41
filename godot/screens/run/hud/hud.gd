class_name Hud
extends Control
## Everything drawn over the world. It shows the views that it is given and holds no state of the run.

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
@onready var pointer: StairsPointer = $Pointer
@onready var title_card: TitleCard = %TitleCard
@onready var toast: Toast = $Toast
@onready var _atlas: Atlas = $Atlas
@onready var _vitals: Vitals = %Vitals
@onready var _boss: BossPlate = %Boss
@onready var _omen: Control = %Omen
@onready var _status_row: Container = %Statuses


func _ready() -> void:
	$Safe.find_children("*", "Control", true, false).map(_pack)
	if get_tree().current_scene == self:
		add_child(ScreenFit.new())


func show_status(status: HudView.Status) -> void:
	_vitals.show_status(status)
	pad.show_status(status)
	_boss.show_boss(status.boss)
	_show_statuses(status.statuses)
	var place := [status.depth, status.omen, status.is_sheltered, TranslationServer.get_locale()]
	if place != _place:
		_place = place
		_show_place(status)


func announce_floor(status: HudView.Status) -> void:
	var omen := "" if status.omen.is_empty() else Words.name_of("omen", status.omen)
	title_card.announce(depth_name(status), place_name(status), omen)


static func depth_name(status: HudView.Status) -> String:
	return Words.say(DEPTH).format({"depth": status.depth, "depths": status.depths})


static func place_name(status: HudView.Status) -> String:
	if not status.arena.is_empty():
		return Words.name_of("arena", status.arena)
	return Words.name_of("world", status.world)


func omen_rect() -> Rect2:
	return _omen.get_global_rect()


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


func _show_place(status: HudView.Status) -> void:
	_omen.visible = not status.omen.is_empty()
	if status.omen.is_empty():
		return
	var omen := Words.name_of("omen", status.omen)
	(%OmenName as Label).text = (
		tr("{omen} (sheltered)").format({"omen": omen}) if status.is_sheltered else omen
	)
	(%OmenIcon as TextureRect).texture = _atlas.of(Art.icon("omen", status.omen))
	_omen.modulate = Color(0.7, 0.7, 0.8) if status.is_sheltered else Color.WHITE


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
