extends Node
## Any boss attack, over and over, on the real Stage. Content is read anew for each showing.

const SHOWING_TICKS := 300

var content_dir := ProjectSettings.globalize_path("res://").path_join("../content").simplify_path()
var acts: Array[AttackStaging.Act] = []
var game: Game

var _index := 0
var _owed := 0.0
var _ticks_left := 0

@onready var stage: Stage = $Stage


func _ready() -> void:
	(%Boss as StepRow).stepped.connect(_step_boss)
	(%Attack as StepRow).stepped.connect(func(way: int) -> void: show_act(_index + way))
	(%Again as Button).pressed.connect(func() -> void: show_act(_index))
	(%Back as Button).pressed.connect(get_tree().change_scene_to_file.bind("res://gallery/gallery.tscn"))
	show_act(0)


func _process(delta: float) -> void:
	if game == null or stage.stillness() > 0.0:
		return
	_owed = minf(
		_owed + delta * Core.TICKS_PER_SECOND * (0.25 if (%Slow as Button).button_pressed else 1.0), 4.0
	)
	while _owed >= 1.0 and game.is_running():
		_owed -= 1.0
		_ticks_left -= 1
		stage.play(game.command(game.bot_choice()))
	stage.set_blend(_owed)
	if _ticks_left <= 0 or not game.is_running():
		show_act(_index)


func show_act(index: int) -> void:
	var staging := AttackStaging.new(content_dir)
	game = null
	if staging.faults.is_empty():
		acts = staging.acts()
		_index = posmod(index, acts.size())
		(%Boss.get_node(^"%Caption") as Label).text = acts[_index].boss
		(%Attack.get_node(^"%Caption") as Label).text = acts[_index].attack
		(%Attack as StepRow).show_value("%d/%d" % [_index + 1, acts.size()], true, true)
		(%Boss as StepRow).show_value("", true, true)
		game = staging.stage(acts[_index])
	Nodes.write(%Faults, "\n\n".join(staging.faults))
	if game != null:
		_ticks_left = SHOWING_TICKS
		Words.use(game)
		stage.show_run(game)
		stage.play(game.events())


func _step_boss(way: int) -> void:
	for step in acts.size():
		var index := posmod(_index + step * way, acts.size())
		if acts[index].boss != acts[_index].boss:
			show_act(
				acts.find_custom(func(act: AttackStaging.Act) -> bool: return act.boss == acts[index].boss)
			)
			return
