@tool
class_name ColourLink
extends Node
## Gives one colour of its parent the value of a role in `res://colours.tres`.
##
## The scene is saved with the role's name, and without the colour.

## The role in `res://colours.tres`.
@export var role := "backdrop":
	set(value):
		role = value
		_paint()
## The parent's property: `color`, `self_modulate`, or a path such as `theme_override_styles/panel:bg_color`.
@export var property := "color":
	set(value):
		if is_inside_tree():
			_clear()
		property = value
		_paint()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			Colours.of.changed.connect(_paint)
			_paint()
		NOTIFICATION_EXIT_TREE:
			Colours.of.changed.disconnect(_paint)
		NOTIFICATION_EDITOR_PRE_SAVE:
			_clear()
		NOTIFICATION_EDITOR_POST_SAVE:
			_paint()


func _validate_property(described: Dictionary) -> void:
	if described.name == "role":
		described.hint = PROPERTY_HINT_ENUM
		described.hint_string = ",".join(Colours.of.names())
	elif described.name == "property":
		described.hint = PROPERTY_HINT_ENUM_SUGGESTION
		described.hint_string = "color,modulate,self_modulate,theme_override_colors/font_color"


func _get_configuration_warnings() -> PackedStringArray:
	if Colours.of.get(role) is not Color:
		return ['%s has no role "%s".' % [Colours.PATH, role]]
	if not _is_colour():
		return ['The parent has no colour "%s". Set Property to one that it has.' % property]
	return []


func _paint() -> void:
	if is_inside_tree():
		update_configuration_warnings()
		if _is_colour() and Colours.of.get(role) is Color:
			_holder().set(_field(), Colours.of.get(role))


func _clear() -> void:
	if _is_colour():
		var holder := _holder()
		holder.set(_field(), ClassDB.class_get_property_default_value(holder.get_class(), _field()))


func _is_colour() -> bool:
	var holder := _holder()
	if holder == null:
		return false
	# An override that is not set reads as null.
	return (
		holder.get(_field()) is Color
		or (holder is Control and _field().begins_with("theme_override_colors/"))
	)


# The parent, or the resource of its that the path leads to.
func _holder() -> Object:
	if get_parent() == null or ":" not in property:
		return get_parent()
	var found: Variant = get_parent().get_indexed(property.rsplit(":", true, 1)[0])
	return found if found is Object else null


func _field() -> String:
	return property.substr(property.rfind(":") + 1)
