class_name TouchScroll
extends ScrollContainer
## A vertical list that scrolls from a drag begun anywhere on it, even on a button, without pressing it.

## How far a thumb may wander, in logical pixels, and still be tapping.
const TAP_SLOP := 6


func _init() -> void:
	horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll_deadzone = TAP_SLOP
	# A shadow at the edge tells that there is more, and keeps a cut row apart from the buttons below it.
	scroll_hint_mode = ScrollContainer.SCROLL_HINT_MODE_ALL
	follow_focus = true
	_let_drags_through(self)


func _let_drags_through(node: Node) -> void:
	# Sliders and scroll bars need their own drags.
	if node is Slider or node is ScrollBar:
		return
	var control := node as Control
	if control != null and control != self and control.mouse_filter == Control.MOUSE_FILTER_STOP:
		control.mouse_filter = Control.MOUSE_FILTER_PASS
	if not node.child_entered_tree.is_connected(_let_drags_through):
		node.child_entered_tree.connect(_let_drags_through)
