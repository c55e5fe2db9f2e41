class_name ControlListener
extends Node
## Finds every button and sheet in the tree and tells what they do, so that no screen knows of sound.

## As events.json names them.
signal noticed(cue: String, facts: Dictionary[String, Variant])


func _ready() -> void:
	get_tree().node_added.connect(_listen_to)
	for node in get_tree().root.find_children("*", "Control", true, false):
		_listen_to(node)


static func facts_of(button: BaseButton) -> Dictionary[String, Variant]:
	return {"style": String(button.theme_type_variation), "toggles": button.toggle_mode}


func _listen_to(node: Node) -> void:
	if node is BaseButton:
		_connect_once((node as BaseButton).pressed, _on_pressed.bind(node))
	elif node is Sheet:
		_connect_once((node as Sheet).visibility_changed, _on_sheet_moved.bind(node))


func _connect_once(source: Signal, listener: Callable) -> void:
	if not source.is_connected(listener):
		source.connect(listener)


func _on_pressed(button: BaseButton) -> void:
	noticed.emit("pressed", facts_of(button))


func _on_sheet_moved(sheet: Sheet) -> void:
	# A sheet also hides as it is set up, before it is on the stack.
	if Sheet.top() == sheet:
		var facts: Dictionary[String, Variant] = {}
		noticed.emit("sheet_opened" if sheet.visible else "sheet_closed", facts)
