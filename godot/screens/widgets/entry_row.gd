class_name EntryRow
extends HBoxContainer
## An icon, a name and a line about it.


func show_entry(kind: String, id: String) -> void:
	show_text(Art.icon(kind, id), Words.name_of(kind, id), Words.rule_of(kind, id))


func show_text(icon: Texture2D, heading: String, line: String) -> void:
	(%Icon as TextureRect).texture = icon
	(%Icon as Control).visible = icon != null
	Nodes.write(%Name, heading)
	Nodes.write(%Rule, line)


func colour_heading(colour: Color) -> void:
	(%Name as Label).add_theme_color_override(&"font_color", colour)


static func add_to(parent: Node) -> EntryRow:
	return Nodes.add_scene(parent, "res://screens/widgets/entry_row.tscn")
