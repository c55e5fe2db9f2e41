class_name Nodes
extends RefCounted
## Small chores of filling lists.

const MOST_FINGERS := 10

## A scene that nothing holds is read from its file again for every row.
static var _scenes: Dictionary[String, PackedScene] = {}


## Adds an instance of a small scene, and returns it.
static func add_scene(parent: Node, path: String) -> Node:
	if path not in _scenes:
		_scenes[path] = load(path)
	var row := _scenes[path].instantiate()
	parent.add_child(row)
	return row


## Safe from inside a signal of one of the children, and under a finger.
static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
		# The engine goes on sending a finger to the control that it landed on, which must be in the tree.
		if child is Control and child is not Label:
			(child as Control).hide()
			child.name = str(child.get_instance_id())
			parent.add_child(child, false, Node.INTERNAL_MODE_BACK)


## Ends every touch that a control holds. Call it before one leaves the tree and lives on.
static func lift_fingers(viewport: Viewport) -> void:
	for finger in MOST_FINGERS:
		var lift := InputEventScreenTouch.new()
		lift.index = finger
		lift.canceled = true
		viewport.push_input(lift)


## Sets text that is already translated, and hides the label if there is none.
static func write(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()


## Adds a wrapping line of text that is already translated.
static func add_line(parent: Node, text: String, variation := &"") -> Label:
	var label := Label.new()
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.theme_type_variation = variation
	write(label, text)
	parent.add_child(label)
	return label


## Whether this scene was started by itself, and so should show sample data.
static func runs_alone(node: Node) -> bool:
	return node.get_tree().current_scene == node
