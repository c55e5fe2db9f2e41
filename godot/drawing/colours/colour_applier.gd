@tool
extends Node
## An autoload that hands the roles to the Theme and the shaders, in the game and in the editor.

const LOOK_SECONDS := 0.1
## A shader reads the role `outline` as `global uniform vec4 role_outline`.
const UNIFORM := "role_%s"

var _roles := Colours.of.names()
## The names of the colours that the engine's controls have.
var _items := PackedStringArray()
var _given := PackedStringArray()
var _applied: Array = []


func _init() -> void:
	for type in ThemeDB.get_default_theme().get_color_type_list():
		_items.append_array(ThemeDB.get_default_theme().get_color_list(type))
	Colours.of.changed.connect(_apply)
	_apply()


# No signal tells of an edit in the inspector, of its undoing, or of its arrival in a running game.
func _ready() -> void:
	if OS.has_feature("editor"):
		var timer := Timer.new()
		timer.ignore_time_scale = true
		timer.process_mode = PROCESS_MODE_ALWAYS
		timer.timeout.connect(_look_for_edits)
		add_child(timer)
		timer.start(LOOK_SECONDS)


func _look_for_edits() -> void:
	if _values() != _applied:
		Colours.of.emit_changed()


func _values() -> Array:
	var values: Array = [Colours.of.theme_items.hash()]
	for role in _roles:
		values.append(Colours.of.get(role))
	return values


func _apply() -> void:
	_applied = _values()
	_colour_theme()
	for role in _roles:
		if ProjectSettings.has_setting("shader_globals/" + UNIFORM % role):
			RenderingServer.global_shader_parameter_set(UNIFORM % role, Colours.of.get(role))
	RenderingServer.set_default_clear_color(Colours.of.backdrop)
	if is_inside_tree():
		_redraw()


func _redraw() -> void:
	if not Engine.is_editor_hint():
		Outlines.forget_inks()
		get_tree().root.propagate_call(&"_recolour")
		get_tree().root.propagate_call(&"queue_redraw")
	elif get_tree().edited_scene_root != null:
		get_tree().edited_scene_root.propagate_call(&"queue_redraw")


# They go into the engine's own theme, on which the project's falls back, since that one is never saved.
func _colour_theme() -> void:
	var fallback := ThemeDB.get_default_theme()
	# Otherwise the whole editor would be laid out again for each item.
	fallback.set_block_signals(true)
	for entry in _given:
		fallback.clear_color(entry.get_slice("/", 1), entry.get_slice("/", 0))
	_given.clear()
	for entry in Colours.of.theme_items:
		var role := Colours.of.theme_items[entry]
		var item := entry.get_slice("/", 1)
		if role not in _roles:
			push_warning('%s, Theme Items, %s: there is no role "%s".' % [Colours.PATH, entry, role])
		elif item not in _items or entry.get_slice_count("/") != 2:
			push_warning('%s, Theme Items: "%s" is not like "Label/font_color".' % [Colours.PATH, entry])
		else:
			fallback.set_color(item, entry.get_slice("/", 0), Colours.of.get(role))
			_given.append(entry)
	fallback.set_block_signals(false)
	# There is none until a new copy of the project has been imported.
	if ThemeDB.get_project_theme() != null:
		ThemeDB.get_project_theme().emit_changed()
