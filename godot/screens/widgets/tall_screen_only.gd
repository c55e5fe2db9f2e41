extends Control
## An ornament that shows only on a screen with the height to spare.

## Of the view inside its cutouts.
@export var least_height := 480


func _ready() -> void:
	get_viewport().size_changed.connect(follow_insets)
	follow_insets()


## Called on every node that has it when the display's insets change.
func follow_insets() -> void:
	if is_inside_tree():
		var cut := SafeArea.insets(get_window())
		visible = get_viewport_rect().size.y - cut.y - cut.w >= least_height
