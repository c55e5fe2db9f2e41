class_name BackupsSheet
extends Sheet
## Lists the earlier profiles on this device, newest first.

## Carries the backup's name.
signal chosen(backup: String)

const REPLACED_ICON := preload("res://ui/icons/bag.png")
const SET_ASIDE_ICON := preload("res://ui/icons/page.png")

var _game: Game


func _ready() -> void:
	(%Older as Button).pressed.connect(_show_older)
	if Nodes.runs_alone(self):
		Nodes.clear(%List)
		_add_page(RecordSamples.backups())


func show_backups(game: Game) -> void:
	_game = game
	Nodes.clear(%List)
	_add_page(game.list_backups())
	open()


func _show_older() -> void:
	if _game == null:
		return
	var list: Node = %List
	var first_new := list.get_child_count()
	_add_page(_game.older_backups())
	# The button may be gone, and keys would then have nothing to move from.
	for row: ListRow in list.get_children().slice(first_new):
		if _keys_in_use and not row.button.disabled:
			# The list scrolls to the focus, so the row must first have its place.
			row.create_tween().tween_callback(row.button.grab_focus).set_delay(0.08)
			return


func _add_page(page: BackupView.Page) -> void:
	if page == null:
		return
	for backup in page.backups:
		_add_row(backup)
	var is_empty := (%List as Node).get_child_count() == 0 and not page.has_more
	(%Older as Control).visible = page.has_more
	(%About as Control).visible = not is_empty
	(%Empty as Control).visible = is_empty and not page.is_unreadable
	(%Unreadable as Control).visible = page.is_unreadable


func _add_row(backup: BackupView.Backup) -> void:
	var held := backup.progress
	var runs := tr_n("{count} run", "{count} runs", held.runs).format({"count": held.runs})
	var wins := tr_n("{count} win", "{count} wins", held.wins).format({"count": held.wins})
	var goods := {"coin": held.coin, "gear": held.gear, "traits": held.traits}
	var line := tr("Coin {coin}, gear {gear}, traits {traits}").format(goods)
	var icon := REPLACED_ICON if backup.was_replaced else SET_ASIDE_ICON
	var row := ListRow.add_to(%List, icon, Words.list([runs, wins]), line, _origin(backup))
	if backup.is_present:
		row.show_mark(preload("res://ui/icons/check.png"))
		row.light(true)
		row.lay_flat()
	else:
		row.show_mark(preload("res://ui/icons/more.png"))
		row.button.pressed.connect(chosen.emit.bind(backup.name))


func _origin(backup: BackupView.Backup) -> String:
	if backup.is_present:
		return tr("The same as you have now")
	var origin := tr("Replaced {when}") if backup.was_replaced else tr("Set aside {when}")
	return origin.format({"when": local_time(backup.written) if backup.has_written else ""}).strip_edges()


static func local_time(unix_time: int) -> String:
	var bias_minutes: int = Time.get_time_zone_from_system()["bias"]
	return Time.get_datetime_string_from_unix_time(unix_time + bias_minutes * 60, true).left(-":00".length())
