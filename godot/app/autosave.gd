class_name Autosave
extends CanvasLayer
## Saves before the system can kill the game, and tells the player what became of their save.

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
var _untold: Array[String] = []

@onready var _sheet: Sheet = %Notice


func _notification(what: int) -> void:
	if what in MOMENTS_TO_SAVE and _game != null:
		_game.flush()


# Every frame, so that a run never plays on from a state that the screen does not show.
func _process(_delta: float) -> void:
	if _game == null:
		return
	_game.save_if_due()
	(%Failing as Control).visible = _game.is_save_failing()
	for notice in _game.take_notices():
		_tell(notice)
	if not _untold.is_empty() and not _sheet.visible:
		(%Message as Label).text = _untold.pop_front()
		_sheet.open()
	elif _sheet.is_open() and Sheet.top() != _sheet:
		# It is drawn over every other sheet, so one that a resumed run opens must not take its touches.
		_sheet.close()
		_sheet.open()


func watch(game: Game) -> void:
	_game = game


func _tell(notice: SaveView.Notice) -> void:
	var kind := notice.kind
	if kind in SaveWords.PASSING:
		(%Toast as Toast).post("", null, SaveWords.PASSING[kind])
	elif kind in SaveWords.GRAVE and SaveWords.GRAVE[kind] not in _untold:
		_untold.append(SaveWords.GRAVE[kind])
	if kind == SaveView.NoticeKind.DIVERGED:
		push_warning(notice.detail)
	elif kind == SaveView.NoticeKind.ROLLED_BACK:
		rolled_back.emit()
