@tool
extends RefCounted
## Draws what a control's script would, such as the candle. The editor runs no script that is not a tool, so
## a twin lies on the control, with that script as a tool and its variables as they were in play.

const Values := preload("values.gd")
## What a script's drawing may depend on, of the control itself.
const COPIED: Array[StringName] = [
	&"theme_type_variation",
	&"text",
	&"horizontal_alignment",
	&"vertical_alignment",
	&"autowrap_mode",
	&"disabled",
	&"max_value",
	&"value",
]


## Between a control and its twin, since a container would lay out a control that was its child.
class Holder:
	extends Node2D

	func _enter_tree() -> void:
		get_parent().resized.connect(fit)

	func _exit_tree() -> void:
		get_parent().resized.disconnect(fit)

	func fit() -> void:
		get_child(0).size = get_parent().size


## `holder` is a child of the control.
static func add_to(holder: Holder, variables: Dictionary) -> void:
	var control: Control = holder.get_parent()
	var twin: Control = ClassDB.instantiate(control.get_class())
	for property in COPIED:
		if property in twin:
			twin.set(property, control.get(property))
	_hide_own_look(twin)
	holder.add_child(twin)
	# Given to a node that is ready, a script neither wires anything up nor processes.
	twin.set_script(_as_tool(control.get_script()))
	twin.z_index = 0
	for variable: String in variables:
		_set_variable(twin, variable, variables[variable])
	holder.fit()
	# The row of charms draws on nodes that it makes for the purpose.
	if twin.has_method(&"_deal_tiles"):
		twin.call(&"_deal_tiles")


static func _as_tool(script: Script) -> GDScript:
	var heir := GDScript.new()
	heir.source_code = '@tool\nextends "%s"\n' % script.resource_path
	heir.reload()
	return heir


static func _hide_own_look(twin: Control) -> void:
	if twin is Label:
		twin.self_modulate.a = 0.0
	elif twin is Button:
		twin.text = ""
		twin.flat = true
	elif twin is ProgressBar:
		twin.show_percentage = false
	if twin is ProgressBar or twin is PanelContainer:
		for style in ThemeDB.get_default_theme().get_stylebox_list(twin.get_class()):
			twin.add_theme_stylebox_override(style, StyleBoxEmpty.new())


static func _set_variable(twin: Control, variable: String, encoded: Variant) -> void:
	var own: Variant = twin.get(variable)
	if Values.is_lost(encoded) or own is Node or (encoded is Dictionary and Values.LOST in encoded.values()):
		return
	var value: Variant = Values.decode(encoded)
	if value is Node:
		twin.add_child(value)
	if own is Array or own is Dictionary:
		own.assign(value)
	else:
		twin.set(variable, value)
