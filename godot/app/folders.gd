class_name Folders
extends RefCounted
## Where the player's files go on each system. See docs/saves.md.

## From Documents. It is no part of the app's name, which may change.
const IOS_HOME := "../Library/Application Support/Hollowdeep"

## The saves and the settings.
var home: String
## What is known of the purchase.
var purchase: String
## Where the player can put and take files from outside the game; "" if the system has a picker instead.
var shared := ""


## `system` is as `OS.get_name` gives it, and `user_dir` is the engine's folder there.
func _init(system: String, user_dir: String) -> void:
	home = user_dir
	if system == "iOS":
		shared = user_dir
		home = user_dir.path_join(IOS_HOME).simplify_path()
	purchase = home
	# Never backed up, so a backup does not unlock another phone.
	if system == "Android" and user_dir.get_file() == "files":
		purchase = user_dir.get_base_dir().path_join("no_backup")


## Call it before any file is opened. Returns why the game cannot go on, translated, or "".
func prepare(game: Game) -> String:
	if shared.is_empty():
		return ""
	if not game.library_fault.is_empty():
		return game.library_fault
	var fault := SaveView.OpenFault.new()
	fault.cause = SaveView.OpenCause.UNREADABLE
	fault.detail = game.move_home(shared, home)
	# A call that fails outright gives no reason.
	return "" if fault.detail.is_empty() and DirAccess.dir_exists_absolute(home) else SaveWords.fault(fault)
