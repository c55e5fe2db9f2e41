class_name Autosave
extends CanvasLayer
## Saves before the system can kill the game, and tells the player what became of their files.

## The rules failed and the game went back to its last save, so the screen shows a past that is gone.
signal rolled_back

const MOMENTS_TO_SAVE: Array[int] = [
	NOTIFICATION_APPLICATION_PAUSED,
	NOTIFICATION_APPLICATION_FOCUS_OUT,
	NOTIFICATION_OS_MEMORY_WARNING,
	NOTIFICATION_WM_CLOSE_REQUEST,
	NOTIFICATION_EXIT_TREE,
]

var _game: Game
var _files: Dictionary[String, JsonFile] = {}
## Each message, with its title.
var _untold: Dictionary[String, String] = {}

@onready var _sheet: Sheet = %Notice


func _notification(what: int) -> void:
	if what not in MOMENTS_TO_SAVE:
		return
	if _game != null:
		_game.flush()
	for file: JsonFile in _files.values():
		file.flush()


# Every frame, so that a run never plays on from a state that the screen does not show.
func _process(_delta: float) -> void:
	if _game == null:
		return
	_game.save_if_due()
	(%Failing as Control).visible = _is_failing()
	for notice in _game.take_notices():
		_tell(notice)
	if not _untold.is_empty() and not _sheet.visible:
		var message: String = _untold.keys()[0]
		(%Message as Label).text = message
		_sheet.title = _untold[message]
		_untold.erase(message)
		_sheet.open()
	elif _sheet.is_open() and Sheet.top() != _sheet:
		# It is drawn over every other sheet, so one that a resumed run opens must not take its touches.
		_sheet.close()
		_sheet.open()


func watch(game: Game) -> void:
	_game = game


func watch_settings(file: JsonFile) -> void:
	_watch_file(file, SaveWords.SETTINGS_TITLE, SaveWords.SETTINGS_RESTORED, SaveWords.SETTINGS_RESET)


func watch_purchase(file: JsonFile) -> void:
	_watch_file(file, SaveWords.PURCHASE_TITLE, SaveWords.PURCHASE_RESTORED, SaveWords.PURCHASE_RESET)


func _watch_file(file: JsonFile, title: String, restored: String, reset: String) -> void:
	_files[file.file_name] = file
	var trouble := file.take_trouble()
	if trouble != null:
		_untold[SaveWords.trouble(restored if trouble.has_copy else reset, file.file_name, trouble)] = title


func _is_failing() -> bool:
	for file: JsonFile in _files.values():
		if file.is_failing():
			return true
	return _game.is_save_failing()


func _tell(notice: SaveView.Notice) -> void:
	var kind := notice.kind
	if kind in SaveWords.PASSING:
		(%Toast as Toast).post("", null, SaveWords.PASSING[kind])
	elif kind in SaveWords.GRAVE:
		_untold[SaveWords.GRAVE[kind]] = SaveWords.SAVE_TITLE
	if kind == SaveView.NoticeKind.DIVERGED:
		push_warning(notice.detail)
	elif kind == SaveView.NoticeKind.ROLLED_BACK:
		rolled_back.emit()
