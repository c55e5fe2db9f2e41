class_name CornerMark
extends RefCounted
## A small sign in the top corner of a button.

const WON := preload("res://ui/icons/won_small.png")
const SHUT := preload("res://ui/icons/lock_small.png")
const INSET := 2


## Null takes it off.
static func put_on(button: Button, picture: Texture2D) -> void:
	var mark: TextureRect = button.get_node_or_null(^"Corner")
	if mark == null:
		mark = TextureRect.new()
		mark.name = &"Corner"
		mark.mouse_filter = Control.MOUSE_FILTER_IGNORE
		button.add_child(mark)
	mark.texture = picture
	mark.visible = picture != null
	mark.set_anchors_and_offsets_preset(Control.PRESET_TOP_RIGHT, Control.PRESET_MODE_MINSIZE, INSET)
