@tool
extends EditorPlugin
## Adds the Workshop panel and its menu, and does what the panel asks of the editor.

const WorkshopPanel := preload("workshop_panel.gd")
const Opener := preload("opener.gd")
const SandboxWindow := preload("sandbox_window.gd")
const TranslationTrimmer := preload("translation_trimmer.gd")
const TITLE: String = "Workshop"

var _trimmer := TranslationTrimmer.new()
var _dock: EditorDock
var _panel: WorkshopPanel
## The editor draws frames while it imports, and has no call that says so.
var _is_reimporting := false


func _enter_tree() -> void:
	var files := EditorInterface.get_resource_filesystem()
	_panel = WorkshopPanel.new()
	files.resources_reimporting.connect(_on_reimport.bind(true))
	files.resources_reimported.connect(_on_reimport.bind(false))
	_panel.is_importing = func() -> bool: return _is_reimporting or files.is_scanning()
	_panel.files_changed.connect(files.scan)
	_panel.sandbox_asked.connect(SandboxWindow.open.bind(PackedStringArray(["--sandbox"])))
	_panel.open_asked.connect(_open)
	_panel.output.use_editor_theme(EditorInterface.get_editor_theme())
	_panel.custom_minimum_size.y = 300 * EditorInterface.get_editor_scale()
	_dock = EditorDock.new()
	_dock.title = TITLE
	_dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_dock.available_layouts = EditorDock.DOCK_LAYOUT_ALL
	_dock.add_child(_panel)
	add_dock(_dock)
	add_export_plugin(_trimmer)
	var menu := PopupMenu.new()
	for label: String in _panel.actions:
		menu.add_item(label)
	menu.index_pressed.connect(_on_menu_chosen)
	add_tool_submenu_item(TITLE, menu)
	scene_changed.connect(_welcome.unbind(1), CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _exit_tree() -> void:
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimporting.disconnect(_on_reimport)
	files.resources_reimported.disconnect(_on_reimport)
	remove_tool_menu_item(TITLE)
	remove_export_plugin(_trimmer)
	remove_dock(_dock)
	_dock.queue_free()
	SandboxWindow.close()


# A project's first opening would show an empty 3D view.
func _welcome() -> void:
	var settings := EditorInterface.get_editor_settings()
	if DisplayServer.get_name() != "headless" and not settings.get_project_metadata(TITLE, "opened", false):
		settings.set_project_metadata(TITLE, "opened", true)
		EditorInterface.set_main_screen_editor("2D")
		_dock.make_visible()


func _on_reimport(_paths: PackedStringArray, has_begun: bool) -> void:
	_is_reimporting = has_begun


func _on_menu_chosen(index: int) -> void:
	_dock.make_visible()
	var action: Callable = _panel.actions.values()[index]
	action.call()


func _open(path: String, line: int) -> void:
	if Opener.open(path, line) != OK:
		_panel.output.add_fault("No program on this computer would open %s." % path)
