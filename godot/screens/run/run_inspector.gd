class_name RunInspector
extends RefCounted
## Says what a mark on the HUD or the stage is: in a few lines, or on a sheet if there is more to say.

## Named as the prompts name them.
signal read(lesson: String)
## A tap has picked out a foe, or let one go.
signal commanded(command: RunCommand)

var _game: Game
var _stage: Stage
var _hud: Hud
var _sheets: RunSheets
var _picker: StagePicker
var _words := MarkWords.new()


func _init(game: Game, stage: Stage, hud: Hud, sheets: RunSheets) -> void:
	_game = game
	_stage = stage
	_hud = hud
	_sheets = sheets
	_picker = StagePicker.new(game, stage)


## Whatever is at this point of the screen: the HUD, then what moves, what lies there, and the ground.
func inspect_point(point: Vector2, status: HudView.Status) -> void:
	if _hud.mark_at(point) != Hud.Mark.NONE:
		inspect_hud(point, status)
		return
	var found: RefCounted = _stage.tagged_threat_at(point)
	for find: Callable in [_picker.mover_at, _picker.shape_at, _picker.thing_at]:
		if found == null:
			found = find.call(point)
	if _stage.has_boost_at(point) and found is not ForecastView.Threat:
		_hud.explanation.explain(_words.boost(status), point)
	elif found is StageView.Figure:
		_choose(found as StageView.Figure)
		_inspect_figure(found as StageView.Figure, point, status)
	elif found is ForecastView.Threat:
		_hud.explanation.explain(_words.threat(found as ForecastView.Threat), point)
		read.emit("waiting")
	elif found is StageView.Shot:
		_inspect_shot(found as StageView.Shot, point)
	elif found is StageView.Rising:
		_hud.explanation.explain(_words.rising(), point)
	elif found is StageView.Pickup:
		_inspect_pickup(found as StageView.Pickup, point)
	elif found is StageView.Prop:
		_inspect_prop(found as StageView.Prop, point)
	else:
		_inspect_ground(point)


func inspect_hud(point: Vector2, status: HudView.Status) -> void:
	match _hud.mark_at(point):
		Hud.Mark.VITALS:
			_hud.explanation.explain(_words.vitals(status), _hud.foot_of(Hud.Mark.VITALS))
		Hud.Mark.TALLY:
			_hud.explanation.explain(_words.tally(status), _hud.foot_of(Hud.Mark.TALLY))
		Hud.Mark.POINTER:
			_hud.explanation.explain(_words.pointer(), point)
		Hud.Mark.CANDLE:
			_hud.explanation.explain(_words.candle(status.flame), _hud.foot_of(Hud.Mark.CANDLE))
			if not status.flame.is_spared:
				read.emit("candle")
		Hud.Mark.CHARMS:
			var charm := _hud.charms.charm_at(point)
			var lines := _words.waiting_offer() if charm.is_empty() else _words.charm(charm, status)
			_hud.explanation.explain(lines, _hud.foot_of(Hud.Mark.CHARMS))
		Hud.Mark.COUNTERS:
			_hud.explanation.explain(_words.counters(status), _hud.foot_of(Hud.Mark.COUNTERS))
		Hud.Mark.MAP:
			inspect_map(status)
		Hud.Mark.STATUSES:
			_sheets.inspect.show_statuses(status.statuses)
		Hud.Mark.OMEN:
			_sheets.inspect.show_omens([status.omen], status.is_sheltered)
			read.emit("omen")
		Hud.Mark.RULES:
			_sheets.inspect.show_omens(Hud.rules_of(status), status.is_sheltered)
		Hud.Mark.BOSS when status.boss != null:
			_inspect_boss(status.boss)


func inspect_map(status: HudView.Status) -> void:
	_sheets.map.show_map(_game.floor_map(), status)
	# The omen's rule is under the map.
	if not status.omen.is_empty():
		read.emit("omen")


## The foe that the hero strikes at or, with none, the hero's statuses or the hero.
func inspect_target(status: HudView.Status) -> void:
	var frame := _stage.shown_frame()
	for figure in frame.figures:
		if frame.has_target and figure.uid == frame.target:
			_inspect_figure(figure, Vector2.ZERO, status)
			return
	if status.statuses.is_empty():
		_explain_hero(_stage.hero_screen_position(), status)
	else:
		_sheets.inspect.show_statuses(status.statuses)


func _choose(figure: StageView.Figure) -> void:
	if figure.side != StageView.Faction.MONSTER:
		return
	commanded.emit(RunCommand.Target.new(Core.HERO if _is_chosen(figure) else figure.uid))
	read.emit("target")


func _is_chosen(figure: StageView.Figure) -> bool:
	var frame := _stage.shown_frame()
	return frame.has_chosen and frame.chosen == figure.uid


func _inspect_figure(figure: StageView.Figure, point: Vector2, status: HudView.Status) -> void:
	var crown := _stage.screen_position_of(figure.at + Vector2.UP * Art.body_rect(figure.id).size.y)
	if figure.uid != Core.HERO:
		_sheets.inspect.show_figure(figure, _game.damage_of(figure.uid), _is_chosen(figure))
		read.emit("waiting")
	elif point.y < crown.y and not status.statuses.is_empty():
		_sheets.inspect.show_statuses(status.statuses)
	else:
		_explain_hero(point, status)


func _inspect_boss(boss: HudView.Boss) -> void:
	var damage: ForecastView.Damage = null
	for figure in _stage.shown_frame().figures:
		if figure.is_boss:
			damage = _game.damage_of(figure.uid)
	_sheets.inspect.show_boss(boss, damage)
	read.emit("waiting")


func _inspect_shot(shot: StageView.Shot, point: Vector2) -> void:
	var lines := _words.own_shot()
	for threat in _game.forecast():
		if threat.kind == ForecastView.ThreatKind.SHOT and threat.uid == shot.uid:
			lines = _words.threat(threat)
	_hud.explanation.explain(lines, point)


func _explain_hero(point: Vector2, status: HudView.Status) -> void:
	for hero in _game.haven("").classes:
		if hero.id == status.class_id:
			_hud.explanation.explain(_words.hero(status, hero.ability), point)


func _inspect_pickup(pickup: StageView.Pickup, point: Vector2) -> void:
	match pickup.kind:
		StageView.LootKind.GEAR, StageView.LootKind.CONSUMABLE:
			_sheets.inspect.show_card(_game.compare_pickup(pickup.uid))
		StageView.LootKind.MATERIAL, StageView.LootKind.PLAN:
			_hud.explanation.explain(_words.entry(StageView.LOOT_KIND_NAMES[pickup.kind], pickup.id), point)
		StageView.LootKind.COIN:
			_hud.explanation.explain(_words.coin(), point)


func _inspect_prop(prop: StageView.Prop, point: Vector2) -> void:
	_hud.explanation.explain(_words.prop(prop), point)
	if prop.is_trap or prop.acts:
		read.emit("waiting")


func _inspect_ground(point: Vector2) -> void:
	var glyph := _picker.glyph_at(point, MarkWords.FIXTURES)
	var entry := _stage.entry_at(point)
	if glyph.is_empty() and entry != null:
		var lines := _words.zone(entry.id) if entry.kind == "zone" else _words.entry(entry.kind, entry.id)
		_hud.explanation.explain(lines, point)
		return
	if glyph.is_empty():
		glyph = _picker.glyph_at(point, "".join(MarkWords.TERRAINS.keys()))
	if not glyph.is_empty():
		_hud.explanation.explain(_words.ground(glyph), point)
