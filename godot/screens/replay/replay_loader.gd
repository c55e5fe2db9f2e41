class_name ReplayLoader
extends Sheet
## Reads a replay. It rises only to say why one cannot be watched, or while a run of format 1 is filmed.

## `spectator` is a game of its own that holds nothing but this replay.
signal readied(spectator: Game, file: PackedByteArray, last_seconds: int)

const GONE := "That replay is not on this device. Its record stays."  # gettext
const UNREADABLE := "That file can't be opened."  # gettext
const FAULTS: Dictionary[SaveView.ReplayFault, String] = {
	SaveView.ReplayFault.FOREIGN: "That file is not a Hollowdeep replay.",  # gettext
	SaveView.ReplayFault.NEWER:
	"That replay was made by a newer version of Hollowdeep. Update the game to watch it.",  # gettext
	SaveView.ReplayFault.DAMAGED: "That replay is damaged, and can't be watched.",  # gettext
	SaveView.ReplayFault.UNCONVERTED:
	"This version can't carry that file over. Keep it, and look for an update.",  # gettext
	SaveView.ReplayFault.NO_FILM: "The film of that run is lost, so it can't be watched.",  # gettext
	SaveView.ReplayFault.FAILED: "That replay is damaged, and can't be watched.",  # gettext
}

## Not a child, since this sheet is hidden while that one is up.
@export var files: FilesSheet

var game: Game

var _spectator: Game
var _file := PackedByteArray()
var _last_seconds := 0

@onready var _message: Label = %Message
@onready var _progress: ProgressBar = %Progress
@onready var _picker: FileDialog = %Picker


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	dismissed.connect(func() -> void: _spectator = null)
	_picker.file_selected.connect(import_from)
	if files != null:
		files.chosen.connect(import_from)


func _process(_delta: float) -> void:
	if _spectator != null:
		_check()


## By the number that its record gives.
func read_stored(recording: int) -> void:
	var file := game.stored_replay(recording)
	if file.is_empty():
		_refuse(GONE)
	else:
		read(file)


func pick() -> void:
	if SharedFolder.is_in_use():
		files.show_files(game, SharedFolder.Kind.REPLAY)
	else:
		FilePickers.raise.call(_picker)


## `path` may be an Android `content://` address, which only FileAccess can open.
func import_from(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		_refuse(UNREADABLE)
	else:
		read(file.get_buffer(mini(file.get_length(), Core.MOST_FILE_BYTES + 1)))


## With `last_seconds`, the watching is to start that long before the end.
func read(file: PackedByteArray, last_seconds := 0) -> void:
	_file = file
	_last_seconds = last_seconds
	_spectator = game.spectator()
	var fault := _spectator.open_replay(file)
	if fault != SaveView.ReplayFault.NONE:
		_refuse(FAULTS[fault])
		return
	_check()
	if _spectator != null:
		_message.text = "This run is from an older version. Getting it ready, just this once…"  # gettext
		_progress.show()
		open()


func _check() -> void:
	var check := _spectator.check_replay()
	var fault := SaveView.ReplayFault.FAILED if check == null else check.fault
	if fault != SaveView.ReplayFault.NONE:
		_refuse(FAULTS[fault])
		return
	_progress.value = check.progress
	if check.is_ready:
		close()
		readied.emit(_spectator, _file, _last_seconds)
		_spectator = null


func _refuse(message: String) -> void:
	_spectator = null
	_message.text = message
	_progress.hide()
	open()
