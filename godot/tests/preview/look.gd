@tool
extends RefCounted
## A line for each thing that a scene shows: its class, place, words, picture and style.

const Values := preload("res://addons/screen_preview/values.gd")


static func of(scene: Node) -> PackedStringArray:
	var lines := PackedStringArray()
	_gather(scene, Values.new(scene), lines)
	return lines


## The first line in which two looks differ, or "".
static func difference(editor: PackedStringArray, play: PackedStringArray) -> String:
	for index in maxi(editor.size(), play.size()):
		var shown := editor[index] if index < editor.size() else "nothing"
		var played := play[index] if index < play.size() else "nothing"
		if shown != played:
			return "the editor shows %s where play shows %s" % [shown, played]
	return ""


static func _gather(node: Node, values: Values, lines: PackedStringArray) -> void:
	var is_stage := node.scene_file_path == "res://drawing/stage/stage.tscn"
	if is_stage or node is Viewport or node.get(&"visible") == false:
		return
	if node is CanvasItem and node.modulate.a == 0.0:
		return
	if node is Control or node is Sprite2D or node is AnimatedSprite2D:
		lines.append(_line(node, values))
	for child in node.get_children():
		_gather(child, values, lines)


static func _line(item: CanvasItem, values: Values) -> String:
	var place := str(item.get_global_rect() if item is Control else item.global_position)
	var parts := PackedStringArray([item.get_class(), place, item.modulate.to_html()])
	for property: StringName in [&"text", &"theme_type_variation", &"disabled", &"button_pressed", &"value"]:
		if item.get(property):
			parts.append("%s=%s" % [property, str(item.get(property)).c_escape()])
	for property: StringName in [&"texture", &"icon", &"sprite_frames"]:
		if item.get(property) != null:
			var picture: Dictionary = values.encode(item.get(property))
			parts.append(picture.get("path", picture.get("type", "")))
	return "[%s]" % " ".join(parts)
