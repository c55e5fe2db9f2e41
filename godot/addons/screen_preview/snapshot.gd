extends RefCounted
## What the scripts of a running scene have made of its file: the properties that they changed, the nodes
## that they added or took away, and what those that draw by themselves need in order to do so.

const Values := preload("values.gd")
## These change nothing that is seen, follow from others, or differ from one moment to the next.
const UNSEEN := (
	"^(script|metadata/|process_|mouse_|focus_|accessibility_|unique_name|button_group|layout_mode"
	+ "|anchors_preset|frame_progress|emitting|seed)"
)
const PLACING := "^(anchor_|offset_|grow_)"

var _scene: Node
var _values: Values
var _unseen := RegEx.create_from_string(UNSEEN)
var _placing := RegEx.create_from_string(PLACING)


func _init(scene: Node) -> void:
	_scene = scene
	_values = Values.new(scene)


func take() -> Dictionary:
	var saved: Node = (load(_scene.scene_file_path) as PackedScene).instantiate()
	var taken := _compare(_scene, saved)
	saved.free()
	return taken


func _compare(live: Node, saved: Node) -> Dictionary:
	var taken := {"name": live.name, "changes": {}, "children": [], "gone": []}
	if live is Stage:
		taken.is_stage = true
	elif live.get(&"visible") == false:
		taken.changes = {"visible": false} if saved.get(&"visible") else {}
	else:
		taken.changes = _changes(live, saved)
		_compare_children(live, saved, taken)
		if _draws_by_itself(live):
			taken.variables = _values.variables_of(live)
	return taken


func _compare_children(live: Node, saved: Node, taken: Dictionary) -> void:
	var kept: Array[Node] = []
	for child in live.get_children():
		if child is Viewport or child is InstancePlaceholder:
			continue
		var original := saved.get_node_or_null(NodePath(child.name))
		if original != null and original.get_class() == child.get_class():
			kept.append(original)
			taken.children.append(_compare(child, original))
		elif child is CanvasItem and child.visible:
			taken.children.append(_added(child))
	for child in saved.get_children():
		if child not in kept and child is not Viewport:
			taken.gone.append(child.name)


func _added(live: Node) -> Dictionary:
	var source := live.scene_file_path if live.scene_file_path else live.get_class()
	var blank := Values.make_node(source)
	var taken := _compare(live, blank)
	blank.free()
	taken.source = source
	taken.script = "" if live.get_script() == null else live.get_script().resource_path
	return taken


func _changes(live: Node, saved: Node) -> Dictionary:
	var changes := {}
	# The editor runs no `_init` either, so what one sets is a change too.
	var fresh: Node = null if saved.get_script() == null else saved.get_script().new()
	for property in _seen_properties(live, saved):
		var value: Variant = _values.encode(live.get(property))
		var default: Variant = ClassDB.class_get_property_default_value(live.get_class(), property)
		var is_from_init: bool = fresh != null and default != null and fresh.get(property) != default
		if not Values.is_lost(value) and (is_from_init or value != _values.encode(saved.get(property))):
			changes[property] = value
	if fresh != null:
		fresh.free()
	return changes


func _seen_properties(live: Node, saved: Node) -> PackedStringArray:
	var names := PackedStringArray()
	var is_placed := _is_placed_in_the_editor(live)
	for property in live.get_property_list() + saved.get_property_list():
		var is_stored: bool = property.usage & PROPERTY_USAGE_STORAGE
		if _placing.search(property.name) != null and property.type != TYPE_NIL:
			is_stored = not is_placed
		if is_stored and _unseen.search(property.name) == null and property.name not in names:
			names.append(property.name)
	# A link paints in the editor too, and must find the scene's own property there to clear before a save.
	for link in live.get_children():
		if link is ColourLink:
			names.erase(link.property.get_slice(":", 0))
	return names


# By a container that does its work there too.
func _is_placed_in_the_editor(node: Node) -> bool:
	var parent := node.get_parent()
	if node is not Control or node.top_level or parent is not Container:
		return false
	return parent.get_class() != "Container" or parent.get_script() == null or parent.get_script().is_tool()


func _draws_by_itself(node: Node) -> bool:
	if node is not Control or node.get_script() == null or node.get_script().is_tool():
		return false
	var is_drawn_on := func(child: Node) -> bool: return child is Node2D and child.has_connections(&"draw")
	return node.has_method(&"_draw") or node.get_children(true).any(is_drawn_on)
