class_name Main
extends Node
## Opens the settings, the content and the saves, and hands the game to the parts that serve it.

const BAD_USAGE := 2
## Named by their paths alone, since no export holds them.
const SANDBOX := "res://sandbox/sandbox.tscn"
const PLACEHOLDERS := "res://addons/workshop/placeholders.gd"

var arguments := OS.get_cmdline_user_args()
## Ends the program with an exit code and, unless that is 0, a complaint.
var exit := _quit
var system := OS.get_name()
var game: Game

var _flags: Flags

@onready var router: Router = %Router
@onready var screens: ScreenStack = %Screens
@onready var _autosave: Autosave = %Autosave
@onready var _lifecycle: Lifecycle = %Lifecycle
@onready var _shop: Shop = %Shop


func _ready() -> void:
	_autosave.rolled_back.connect(router.resume)
	_lifecycle.back_pressed.connect(router.go_back)
	_lifecycle.resumed.connect(_shop.refresh)
	router.left.connect(func() -> void: exit.call(0, ""))
	_flags = Flags.new(arguments, OS.is_debug_build())
	if not _flags.fault.is_empty():
		exit.call(BAD_USAGE, _flags.fault)
	elif _flags.has("--sandbox"):
		_open_sandbox()
	else:
		_open()


func _exit_tree() -> void:
	SharedFolder.path = ""


func _open() -> void:
	var folders := Folders.new(system, _flags.folder("--data-dir", OS.get_user_data_dir()))
	var obstacle := folders.prepare(Game.new())
	if not obstacle.is_empty():
		_report([obstacle])
		return
	var data_dir := folders.home
	SharedFolder.path = folders.shared
	router.data_dir = data_dir
	(%SettingsApplier as SettingsApplier).open(data_dir)
	_shop.open(folders.purchase, _flags.has("--demo"))
	_autosave.watch_settings(Settings.current().file)
	if _shop.unlock != null:
		_autosave.watch_purchase(_shop.unlock.file)
	game = Game.new()
	var faults := _open_game(data_dir)
	if not faults.is_empty():
		_report(faults)
		return
	Words.use(game)
	if ResourceLoader.exists(PLACEHOLDERS):
		var placeholders: Node = (load(PLACEHOLDERS) as GDScript).new(game)
		add_child(placeholders)
	_autosave.watch(game)
	_shop.serve(game)
	router.serve(game, _flags.value("--autoplay"), _flags.has("--footwork"))
	var fault := CommandLineRun.start(game, _flags) if _flags.starts_a_run() else ""
	if fault.is_empty():
		router.resume()
	else:
		exit.call(BAD_USAGE, fault)


# Returns why the game cannot be played, if it cannot.
func _open_game(data_dir: String) -> PackedStringArray:
	if not game.library_fault.is_empty():
		return [game.library_fault]
	if not game.open(_flags.content_dir(), _shop.is_demo(), game.fresh_seed()):
		return game.content_faults()
	if not game.open_saves(data_dir):
		return [SaveWords.fault(game.save_fault())]
	return []


# It takes this scene's place before any of the player's files is opened.
func _open_sandbox() -> void:
	if not ResourceLoader.exists(SANDBOX):
		exit.call(BAD_USAGE, "this build has no sandbox")
		return
	var sandbox := (load(SANDBOX) as PackedScene).instantiate()
	sandbox.set(&"arguments", arguments)
	get_tree().change_scene_to_node.call_deferred(sandbox)


func _report(faults: PackedStringArray) -> void:
	if DisplayServer.get_name() == "headless" and Nodes.runs_alone(self):
		exit.call(1, "\n".join(faults))
	else:
		router.show_faults(faults, _open)


func _quit(code: int, complaint: String) -> void:
	if code != 0:
		printerr("hollowdeep: ", complaint)
	get_tree().quit(code)
