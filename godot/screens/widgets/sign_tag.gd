class_name SignTag
extends HBoxContainer
## A small sign and a word or two, for a row that flows. It never wraps.

const WAX := preload("res://ui/icons/wax.png")
const HEART := preload("res://ui/icons/heart.png")


static func add_to(parent: Node, icon: Texture2D, text: String, style := &"") -> SignTag:
	var tag: SignTag = Nodes.add_scene(parent, "res://screens/widgets/sign_tag.tscn")
	(tag.get_node(^"Icon") as TextureRect).texture = icon
	(tag.get_node(^"Icon") as Control).visible = icon != null
	Nodes.write(tag.label(), text)
	tag.label().theme_type_variation = style
	return tag


static func add_school(parent: Node, school: String) -> void:
	var tag := add_to(parent, SchoolLook.sign_of(school), Words.name_of("school", school))
	tag.label().add_theme_color_override(&"font_color", SchoolLook.colour_of(school))


func label() -> Label:
	return $Text
