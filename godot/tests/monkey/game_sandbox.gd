class_name GameSandbox
extends Node
## The real main scene on a scratch folder, with stand-ins for all that lies outside the game:
## the store, the clipboard, the file pickers, the browser and the date.

const Values := preload("res://tests/runner/values.gd")
## How a leg begins. Seeds take them in turn, and the short run has the first six.
const STARTS: Array[String] = [
	"veteran",
	"newcomer",
	"full slots",
	"stairs",
	"demo",
	"bargain",
	"ending",
	"boss",
	"two deaths",
	"damaged",
	"bad content",
	"offer",
	"fork",
	"event",
	"stall",
	"epilogue",
	"settled",
]
const BARGAINS: Dictionary[String, CandleView.BargainKind] = {
	"bargain": CandleView.BargainKind.PLAIN,
	"fork": CandleView.BargainKind.FORK,
	"event": CandleView.BargainKind.EVENT,
	"stall": CandleView.BargainKind.STALL,
}
const LOW_BOSS := 0.15
const BAD_FILE := "items/broken.toml"
## Google Play's codes for success, a change of mind and an error.
const PURCHASE_CODES: Array[int] = [0, 1, 1, 6]

var main: Main
## Where the saves are.
var data_dir: String
var has_quit := false
## Set if the game reaches past the stand-ins.
var breach := ""

var _folder: String
var _dice: RandomNumberGenerator
var _games: StagedGames
var _flags := []
var _is_phone := false
## On iOS, the folder that the Files app shows; or "".
var _documents := ""
var _account := []
var _play: PlayStandIn
var _picker: FileDialog
var _clipboard := ""
var _before := [Clipboard.read, Clipboard.write, FilePickers.raise, RecordsMenu.clock, PrivacySheet.browse]


static func start_of(leg_seed: int) -> String:
	return STARTS[leg_seed % STARTS.size()]


func _init(folder: String, dice: RandomNumberGenerator) -> void:
	_folder = folder
	_dice = dice
	_games = StagedGames.new(folder.path_join("veteran"))
	Clipboard.read = func(): return pick([_clipboard, _clipboard, "", "[b]{ñ}%s\n".repeat(50)])
	Clipboard.write = func(text): _clipboard = text
	FilePickers.raise = func(picker): _picker = picker
	PrivacySheet.browse = func(_address): pass
	RecordsMenu.clock = func(): return ScreenCatalogue.NOW


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	var veteran := _games.veteran()
	_write("progress", veteran.export_progress())
	_write("replay", veteran.stored_replay(veteran.book().history[0].recording))
	_write("torn", veteran.export_progress().slice(0, 90))


func _exit_tree() -> void:
	Clipboard.read = _before[0]
	Clipboard.write = _before[1]
	FilePickers.raise = _before[2]
	RecordsMenu.clock = _before[3]
	PrivacySheet.browse = _before[4]
	SafeArea.pretend_insets = Vector4i.ZERO


func pick(choices: Array) -> Variant:
	return choices[_dice.randi() % choices.size()]


## What the player can read and touch.
func front() -> Node:
	return Sheet.top() if Sheet.top() != null or main == null else main.screens.current.screen


## Lays out a leg's folder and launches the game on it.
func prepare(leg_seed: int) -> void:
	var start := start_of(leg_seed)
	data_dir = _folder.path_join("data-%d" % leg_seed)
	_is_phone = start == "demo" or _dice.randf() < 0.6
	_documents = ""
	if _is_phone and leg_seed % 2 == 0:
		_lay_out_as_on_ios()
	_account = [] if start in ["demo", "newcomer"] else [PlayStandIn.purchase_in(1)]
	_flags = []
	_clipboard = ""
	if start == "two deaths":
		_save_two_deaths()
	elif start == "epilogue":
		_flags = ["--content", _games.save_at_epilogue(data_dir)]
	elif start != "newcomer":
		_save_veteran(start)
	if start == "damaged":
		FileAccess.open(data_dir.path_join("current.save"), FileAccess.WRITE).store_string("torn")
	elif start == "bad content":
		_flags = ["--content", data_dir.path_join("content")]
		_copy(StagedGames.checkout_content(), _flags[1])
		FileAccess.open(_flags[1].path_join(BAD_FILE), FileAccess.WRITE).store_string("[")
	launch()
	# Its sheet rises on arrival and not on resuming, and the first drag would walk away from it.
	if start == "stairs" and main.screens.current.screen is RunScreen:
		main.screens.current.screen.sheets.expect()


func launch() -> void:
	clear()
	main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	main.arguments = PackedStringArray(["--data-dir", _documents if _documents else data_dir] + _flags)
	if _documents:
		main.system = "iOS"
	main.exit = _on_exit
	if _is_phone:
		_play = PlayStandIn.new()
		_play.purchases = _account
		main.get_node("%Shop").is_phone = true
		main.get_node("%Shop").find_store = func(): return PlayStore.new(_play)
	add_child(main)


func clear() -> void:
	has_quit = false
	if main != null:
		main.free()


## Puts right the content that a leg began by breaking.
func mend() -> void:
	if not _flags.is_empty():
		DirAccess.remove_absolute(_flags[1].path_join(BAD_FILE))


## Lets the world outside take its turn: a picker or the store answers, late and not always well.
func answer() -> void:
	if _dice.randf() > 0.2:
		return
	if main.screens.current.screen is FaultScreen and _dice.randf() < 0.2:
		mend()
	if is_instance_valid(_picker):
		_answer_picker()
	if is_instance_valid(_play) and "purchase" in _play.calls:
		_play.calls.clear()
		_play.end_purchase(pick(PURCHASE_CODES), pick([1, 1, 2]))
	elif is_instance_valid(_play) and _dice.randf() < 0.003:
		# A refund, which the game learns of when it next resumes.
		_account.clear()
		_play.drop_connection()


## Opens a copy of the folder, as the next launch would after a pause. Returns what is wrong with it, or "".
func save_fault() -> String:
	var game := main.game
	main.get_node("%Autosave").notification(NOTIFICATION_APPLICATION_PAUSED)
	var copy := DirAccess.create_temp("hollowdeep-monkey")
	for file in ["current.save", "previous.save"]:
		if FileAccess.file_exists(data_dir.path_join(file)):
			DirAccess.copy_absolute(data_dir.path_join(file), copy.get_current_dir().path_join(file))
	if copy.get_files().is_empty() and game.haven("").runs == 0 and not game.is_running():
		return ""
	var reopened := game.spectator()
	if not reopened.open_saves(copy.get_current_dir()):
		return "the save does not open: %s" % Values.show(reopened.save_fault())
	var notices := reopened.take_notices()
	if not notices.is_empty():
		return "the save is not sound: %s" % Values.show(notices)
	if reopened.export_progress() != game.export_progress():
		return "the save holds another profile"
	if _run_of(reopened) != _run_of(game):
		return "the save holds another run"
	return ""


func _lay_out_as_on_ios() -> void:
	_documents = data_dir.path_join("Documents")
	data_dir = Folders.new("iOS", _documents).home
	for folder in [_documents, data_dir]:
		DirAccess.make_dir_recursive_absolute(folder)
	var names := {"progress": "a.hollowdeep", "torn": "torn.hollowdeep", "replay": "a.hdrun"}
	for file in names:
		DirAccess.copy_absolute(_folder.path_join(file), _documents.path_join(names[file]))


func _run_of(game: Game) -> String:
	return game.probe_hash() if game.is_running() or game.has_ended_run() else ""


func _save_two_deaths() -> void:
	var game := Game.sample()
	game.open_saves(data_dir)
	for _death in EasierOffer.EARLY_DEATHS:
		EarlyDeath.befall(game)
	game.flush()


func _save_veteran(start: String) -> void:
	var game := _games.veteran().spectator()
	game.open_saves(data_dir)
	game.import_progress(_games.veteran().export_progress())
	if start == "settled":
		StagedGames.settle(game, 9000)
		StagedGames.earn(game, pick(game.ids("epilogue")))
	if start not in ["offer", "stairs", "ending", "boss", "damaged", "full slots"] + BARGAINS.keys():
		return
	for vow: String in game.vows().sworn:
		game.swear(vow, false)
	game.start_run(pick(game.ids("world")), pick(game.ids("class")), _dice.randi())
	game.hire_bot(StagedGames.WINNER if start in BARGAINS else "band")
	while game.is_running() and not _has_come_to(start, game):
		game.command(StagedGames.slot_filling_choice(game) if start == "full slots" else game.bot_choice())
	game.flush()


func _has_come_to(start: String, game: Game) -> bool:
	match start:
		"offer", "damaged":
			return game.refusal(RunCommand.Charm.new(0)) == CommandView.Refusal.NONE
		"full slots":
			var is_barred := func(place):
				return game.refusal(RunCommand.Charm.new(place)) == CommandView.Refusal.SLOTS_FULL
			return is_barred.call(0) or is_barred.call(1) or is_barred.call(2)
		_ when start in BARGAINS:
			return game.bargain() != null and game.bargain().kind == BARGAINS[start]
		"stairs":
			return game.refusal(RunCommand.Descend.new(1)) == CommandView.Refusal.NONE
		"boss" when _dice.randi() % 30 == 0:
			var boss := game.status().boss
			return boss != null and boss.health < boss.full_health * LOW_BOSS
	return false


func _answer_picker() -> void:
	var files := ["progress", "progress", "replay", "replay", "torn", "exported", "nowhere/file", ""]
	if _picker.file_mode == FileDialog.FILE_MODE_SAVE_FILE:
		files = ["exported", "exported", "nowhere/file", ""]
	var file: String = pick(files)
	var picker := _picker
	_picker = null
	if file.is_empty():
		picker.canceled.emit()
	else:
		picker.file_selected.emit((data_dir if file == "exported" else _folder).path_join(file))


func _on_exit(code: int, complaint: String) -> void:
	has_quit = true
	if code != 0:
		breach = "the game gave up: " + complaint


# A picker that did not go through `FilePickers` would let the monkey at real files.
func _on_node_added(node: Node) -> void:
	if node is FileDialog and not node.about_to_popup.is_connected(_on_dialog_rising):
		node.about_to_popup.connect(_on_dialog_rising)


func _on_dialog_rising() -> void:
	breach = "a real file dialog was opened"


func _write(file: String, bytes: PackedByteArray) -> void:
	FileAccess.open(_folder.path_join(file), FileAccess.WRITE).store_buffer(bytes)


func _copy(from: String, to: String) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), to.path_join(file))
