@tool
extends RefCounted
## Lays a snapshot on a scene in the editor, and takes it off again, keeping whatever was edited meanwhile.
## Each node carries its own record, so that a duplicate or a pasted copy is put right too.

const DrawnTwin := preload("drawn_twin.gd")
const Values := preload("values.gd")
## On a node of the scene: by property, its own value and the one that is shown.
const CHANGED := &"_preview_changed"
## On a node that is not the scene's.
const ADDED := &"_preview_added"
const STAGE_STILL := "res://addons/screen_preview/stage.png"


static func lay_on(node: Node, snapshot: Dictionary) -> void:
	if snapshot.is_empty():
		return
	_change(node, Values.decode(snapshot.changes))
	for gone: String in snapshot.gone:
		if node.get_node_or_null(gone) is CanvasItem:
			_change(node.get_node(gone), {"visible": false})
	var place := 0
	for taken: Dictionary in snapshot.children:
		var child := _add(node, taken, place) if "source" in taken else node.get_node_or_null(str(taken.name))
		if child != null:
			place = child.get_index() + 1
			lay_on(child, taken)
	if "variables" in snapshot and node is Control and node.get_script() != null:
		var holder := DrawnTwin.Holder.new()
		_add_beneath(node, holder)
		DrawnTwin.add_to(holder, snapshot.variables)
	if "is_stage" in snapshot:
		_add_beneath(node, _stage_still())


static func take_off(node: Node) -> void:
	var record: Dictionary = node.get_meta(CHANGED, {})
	# All are judged before any is set, since one may move another, as a range's limits do its value.
	var unedited := record.keys().filter(
		func(property: String) -> bool: return is_same(node.get(property), record[property][1])
	)
	for property: String in unedited:
		node.set(property, record[property][0])
	node.set_meta(CHANGED, null)
	for child in node.get_children(true):
		if child.has_meta(ADDED):
			node.remove_child(child)
			child.queue_free()
		else:
			take_off(child)


static func _change(node: Node, changes: Dictionary) -> void:
	var record := {}
	for property: String in changes:
		record[property] = [node.get(property)]
	for property: String in changes:
		node.set(property, changes[property])
	for property: String in changes:
		record[property].append(node.get(property))
	if not record.is_empty():
		node.set_meta(CHANGED, record)


# With no owner, it is neither saved nor listed in the Scene dock.
static func _add(parent: Node, taken: Dictionary, place: int) -> Node:
	if taken.source.begins_with("res://") and not ResourceLoader.exists(taken.source):
		return null
	var added := Values.make_node(taken.source)
	if added.get_script() == null and ResourceLoader.exists(taken.script):
		added.set_script(load(taken.script))
	added.set_meta(ADDED, true)
	parent.add_child(added)
	parent.move_child(added, place)
	return added


static func _add_beneath(parent: Node, added: Node) -> void:
	added.set_meta(ADDED, true)
	parent.add_child(added, false, Node.INTERNAL_MODE_FRONT)


static func _stage_still() -> Sprite2D:
	var still := Sprite2D.new()
	still.texture = load(STAGE_STILL)
	still.centered = false
	var width: float = ProjectSettings.get_setting("display/window/size/viewport_width")
	still.scale = Vector2.ONE * width / still.texture.get_width()
	return still
