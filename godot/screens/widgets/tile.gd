class_name Tile
extends Button
## A button with a picture that never sets its size. It may be locked, or show only a silhouette.

const SILHOUETTE := preload("res://screens/widgets/silhouette.tres")


static func add_to(parent: Node) -> Tile:
	return Nodes.add_scene(parent, "res://screens/widgets/tile.tscn")


func show_picture(picture: Texture2D, is_silhouette := false) -> void:
	($Picture as TextureRect).texture = picture
	($Picture as TextureRect).material = SILHOUETTE if is_silhouette else null


func show_lock(is_locked: bool) -> void:
	($Lock as Control).visible = is_locked
	($Picture as Control).modulate = Colours.of.tint_locked if is_locked else Color.WHITE
