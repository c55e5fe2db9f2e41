class_name TransferSheet
extends Sheet
## Carries progress to and from a file that the player picks, and brings back a backup.

## The profile is another now. It comes as the sheet closes, so that the outcome can be read, and undone.
signal imported

const FILE_NAME := "progress.hollowdeep"

var _game: Game
var _offered := PackedByteArray()
var _has_imported := false

@onready var _backups: BackupsSheet = %Backups
@onready var _replace: ReplaceSheet = %Replace


func _ready() -> void:
	closed.connect(_on_closed)
	(%Showcase as Showcase).show_icon(preload("res://ui/icons/bag.png"))
	for picker: FileDialog in [%SavePicker, %OpenPicker]:
		picker.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)


func show_transfer(game: Game) -> void:
	_game = game
	_say("")
	open()


func export_to(path: String) -> void:
	var fault := FileExport.write(_game, path, _game.export_progress())
	if not fault.is_empty():
		_say(fault)
	elif SharedFolder.is_in_use():
		_say(SharedFolder.whereabouts(path), &"GoodLabel")
	else:
		_say(tr("Exported. Import that file on your other device."), &"GoodLabel")


## `path` may be an Android `content://` address, which only FileAccess can open.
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
	else:
		_backups.close()


func _say(text: String, variation := &"BadLabel") -> void:
	var outcome: Label = %Outcome
	outcome.theme_type_variation = variation
	Nodes.write(outcome, text)


func _say_fault(fault: SaveView.ImportFault) -> void:
	_say("" if fault == SaveView.ImportFault.NONE else tr(SaveWords.IMPORT_FAULTS[fault]))


func _on_export_pressed() -> void:
	if _game == null:
		return
	if SharedFolder.is_in_use():
		export_to(SharedFolder.fresh_path(SharedFolder.Kind.PROGRESS))
	else:
		(%SavePicker as FileDialog).current_file = FILE_NAME
		FilePickers.raise.call(%SavePicker)


func _on_import_pressed() -> void:
	if _game == null:
		return
	if SharedFolder.is_in_use():
		(%Files as FilesSheet).show_files(_game, SharedFolder.Kind.PROGRESS)
	else:
		FilePickers.raise.call(%OpenPicker)


func _on_show_backups_pressed() -> void:
	if _game != null:
		_backups.show_backups(_game)


func _on_backup_chosen(backup: String) -> void:
	var bytes := _game.backup_file(backup)
	if bytes.is_empty():
		_backups.close()
		_say(tr("That file can't be opened."))
	else:
		_offer(bytes)


func _on_replace_confirmed() -> void:
	_backups.close()
	var fault := _game.import_progress(_offered)
	_say_fault(fault)
	if fault == SaveView.ImportFault.NONE:
		_say(tr("Your progress was replaced. What you had is in Backups."), &"GoodLabel")
		_has_imported = true


func _on_closed() -> void:
	if _has_imported:
		_has_imported = false
		imported.emit()
