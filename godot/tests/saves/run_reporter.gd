extends SceneTree
## Boots the real game and prints where its run stands, for the check that kills it (ci/src/kills.rs).

var _main: Node
var _last_line := ""


func _initialize() -> void:
	_main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	_main.ready.connect(_on_main_ready)
	root.add_child(_main)


func _process(_delta: float) -> bool:
	if not _last_line.is_empty():
		_report("playing" if _main.game.is_running() else "ended")
	return false


func _on_main_ready() -> void:
	var game: Game = _main.game
	_report("sound" if game.probe_replayed_hash() == game.probe_hash() else "unsound")
	if _main.screens.current.screen is RunScreen and "--autoplay" not in _main.arguments:
		_main.screens.current.screen.begin(game, "band")


func _report(standing: String) -> void:
	var line := "report %d %d %s" % [_main.game.status().tick, _main.game.probe_seed(), standing]
	if line != _last_line:
		print(line)
	_last_line = line
