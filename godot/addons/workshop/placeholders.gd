extends Node
## Gives a run from the editor the sandbox's boxes, for each monster, prop and look that has no art yet.

var _stand_ins := StandIns.new()


func _init(game: Game) -> void:
	_stand_ins.cover(game)


func _enter_tree() -> void:
	var faults := _stand_ins.faults()
	if not faults.is_empty():
		push_warning("\n".join(faults))
		get_tree().node_added.connect(_on_node_added)


func _exit_tree() -> void:
	if not _stand_ins.faults().is_empty():
		_stand_ins.remove()


func _on_node_added(node: Node) -> void:
	if node is ArtPreloader:
		node.ready.connect(_stand_ins.lend_to.bind(node), CONNECT_ONE_SHOT)
