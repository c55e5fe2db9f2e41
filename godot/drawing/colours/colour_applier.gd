@tool
extends Node
## An autoload that hands the roles to the Theme and the shaders, in the game and in the editor.

const LOOK_SECONDS := 0.1
## A shader reads the role `outline` as `global uniform vec4 role_outline`.
const UNIFORM := "role_%s"

var _roles := Colours.of.names()
var _applied: Array = []


func _init() -> void:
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
		var shown: Node = get_tree().edited_scene_root if Engine.is_editor_hint() else get_tree().root
		if shown != null:
			shown.propagate_call(&"queue_redraw")


# They go into the engine's own theme, on which the project's falls back, since that one is never saved.
func _colour_theme() -> void:
	var fallback := ThemeDB.get_default_theme()
	# Otherwise the whole editor would be laid out again for each item.
	fallback.set_block_signals(true)
	for item in Colours.of.theme_items:
		var role := Colours.of.theme_items[item]
		if role in _roles and item.get_slice_count("/") == 2:
			fallback.set_color(item.get_slice("/", 1), item.get_slice("/", 0), Colours.of.get(role))
		else:
			var fault := '%s, Theme Items: "%s": "%s" is not a "Type/item" with the name of a role.'
			push_warning(fault % [Colours.PATH, item, role])
	fallback.set_block_signals(false)
	# There is none until a new copy of the project has been imported.
	if ThemeDB.get_project_theme() != null:
		ThemeDB.get_project_theme().emit_changed()
