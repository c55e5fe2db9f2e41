class_name RunInspector
extends RefCounted
## Opens the sheet that says what something on the stage is.

var _game: Game
var _stage: Stage
var _sheet: InspectSheet


func _init(game: Game, stage: Stage, sheet: InspectSheet) -> void:
	_game = game
	_stage = stage
	_sheet = sheet


## Whatever is at this point of the screen: a figure before loot, and loot before the ground.
func inspect_point(point: Vector2) -> void:
	var figure := _stage.figure_at(point)
	var pickup := _stage.pickup_at(point)
	var ground := _stage.entry_at(point)
	if figure != null:
		_sheet.show_figure(figure)
	elif pickup != null:
		_inspect_pickup(pickup)
	elif ground != null:
		_sheet.show_entry(ground.kind, ground.id)


## The foe that the hero strikes at or, with none, the hero's statuses.
func inspect_target(status: HudView.Status) -> void:
	var frame := _stage.shown_frame()
	for figure in frame.figures:
		if frame.has_target and figure.uid == frame.target:
			_sheet.show_figure(figure)
			return
	inspect_statuses(status)


func inspect_statuses(status: HudView.Status) -> void:
	if not status.statuses.is_empty():
		_sheet.show_statuses(status.statuses)


func _inspect_pickup(pickup: StageView.Pickup) -> void:
	match pickup.kind:
		StageView.LootKind.GEAR, StageView.LootKind.CONSUMABLE:
			_sheet.show_card(_game.compare_pickup(pickup.uid))
		StageView.LootKind.MATERIAL, StageView.LootKind.PLAN:
			_sheet.show_entry(StageView.LOOT_KIND_NAMES[pickup.kind], pickup.id)
