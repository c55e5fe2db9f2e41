class_name Nodes
extends RefCounted
## Small chores of filling lists.


## Safe from inside a signal of one of the children.
static func clear(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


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
