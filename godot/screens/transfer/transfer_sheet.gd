class_name TransferSheet
extends Sheet
## Carries progress to and from a file that the player picks.

## The profile is another now.
signal imported

const FILE_NAME := "progress.hollowdeep"

var _game: Game
var _offered := PackedByteArray()

@onready var _replace: ReplaceSheet = %Replace


func _ready() -> void:
	(%Showcase as Showcase).show_icon(preload("res://ui/icons/bag.png"))
	for picker: FileDialog in [%SavePicker, %OpenPicker]:
		picker.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)


func show_transfer(game: Game) -> void:
	_game = game
	_say("")
	(%Undo as Button).visible = not game.latest_backup().is_empty()
	open()


## `path` may be an Android `content://` address, which only FileAccess can open.
func export_to(path: String) -> void:
	var bytes := _game.export_progress()
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file != null:
		file.store_buffer(bytes)
		file.close()
	# A full disk may show only as the file is closed, which reports nothing.
	if file != null and FileAccess.get_file_as_bytes(path) == bytes:
		_say(tr("Exported. Import that file on your other device."), &"GoodLabel")
	else:
		_say(tr("The file can't be written there. Try another place."))


func import_from(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		_say(tr("That file can't be opened."))
	else:
		_offer(file.get_buffer(mini(file.get_length(), Core.MOST_FILE_BYTES + 1)))


func _offer(bytes: PackedByteArray) -> void:
	var preview := _game.preview_import(bytes)
	_say_fault(preview.fault)
	if preview.fault == SaveView.ImportFault.NONE:
		_offered = bytes
		_replace.show_change(preview.here, preview.in_file)


func _say(text: String, variation := &"BadLabel") -> void:
	var outcome: Label = %Outcome
	outcome.theme_type_variation = variation
	Nodes.write(outcome, text)


func _say_fault(fault: SaveView.ImportFault) -> void:
	_say("" if fault == SaveView.ImportFault.NONE else tr(SaveWords.IMPORT_FAULTS[fault]))


func _pick(picker: FileDialog) -> void:
	if _game != null:
		FilePickers.raise.call(picker)


func _on_export_pressed() -> void:
	(%SavePicker as FileDialog).current_file = FILE_NAME
	_pick(%SavePicker)


func _on_import_pressed() -> void:
	_pick(%OpenPicker)


func _on_undo_pressed() -> void:
	_offer(_game.latest_backup())


func _on_replace_confirmed() -> void:
	var fault := _game.import_progress(_offered)
	_say_fault(fault)
	if fault == SaveView.ImportFault.NONE:
		show_transfer(_game)
		_say(tr("Your progress was replaced."), &"GoodLabel")
		imported.emit()
