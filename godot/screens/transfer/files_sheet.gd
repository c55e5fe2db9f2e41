class_name FilesSheet
extends Sheet
## Lists what can be imported from the `SharedFolder`, newest first.

signal chosen(path: String)

const PAGE := 12
const LONGEST_NAME := 60
const ICONS: Dictionary[SharedFolder.Kind, Texture2D] = {
	SharedFolder.Kind.PROGRESS: preload("res://ui/icons/bag.png"),
	SharedFolder.Kind.REPLAY: preload("res://ui/icons/play.png"),
}
const PUT_PROGRESS := "In the Files app, put a progress file in the {app} folder. It shows here."  # gettext
const PUT_REPLAY := "In the Files app, put a replay in the {app} folder. It shows here."  # gettext

var _game: Game
var _kind := SharedFolder.Kind.PROGRESS
var _listing := FilesView.Listing.new()


func _ready() -> void:
	(%Older as Button).pressed.connect(_add_page)
	if Nodes.runs_alone(self):
		var file := FilesView.SharedFile.new()
		file.name = "progress.hollowdeep"
		_listing.files = [file]
		_show_listing()


# The player has been to the Files app.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and _game != null and is_open():
		_list.call_deferred()


func show_files(game: Game, kind: SharedFolder.Kind) -> void:
	_game = game
	_kind = kind
	_list()
	open()


func _list() -> void:
	var listing := SharedFolder.list(_game, _kind)
	_listing = listing if listing != null else FilesView.Listing.new()
	_show_listing()
	if is_at_rest():
		take_focus()


func _show_listing() -> void:
	var how := PUT_REPLAY if _kind == SharedFolder.Kind.REPLAY else PUT_PROGRESS
	(%How as Label).text = tr(how).format({"app": SharedFolder.app_name()})
	(%Empty as Control).visible = _listing.files.is_empty() and not _listing.is_unreadable
	(%Unreadable as Control).visible = _listing.is_unreadable
	Nodes.clear(%List)
	_add_page()


func _add_page() -> void:
	var list: Node = %List
	var first := list.get_child_count()
	for file: FilesView.SharedFile in _listing.files.slice(first, first + PAGE):
		var when := BackupsSheet.local_time(file.written) if file.has_written else ""
		var row := ListRow.add_to(list, ICONS[_kind], _shortened(file.name), "", when)
		row.show_mark(preload("res://ui/icons/more.png"))
		row.button.pressed.connect(_choose.bind(file.name))
		if first > 0 and row.get_index() == first and _keys_in_use:
			# The list scrolls to the focus, so the row must first have its place.
			row.create_tween().tween_callback(row.button.grab_focus).set_delay(0.08)
	(%Older as Control).visible = list.get_child_count() < _listing.files.size()


# A file's name has no spaces to wrap at, and the list already says what kind it is.
func _shortened(file: String) -> String:
	var stem := file.trim_suffix("." + SharedFolder.EXTENSIONS[_kind])
	return stem if stem.length() <= LONGEST_NAME else stem.left(LONGEST_NAME - 1) + "…"


func _choose(file: String) -> void:
	close()
	chosen.emit(SharedFolder.path.path_join(file))
