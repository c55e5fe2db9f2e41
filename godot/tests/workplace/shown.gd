extends RefCounted
## What a running scene has on show.

## The first two are for others to inherit, and the last is seen only between two screens.
const BLANK_BY_DESIGN: Array[String] = [
	"res://screens/widgets/sheet.tscn",
	"res://screens/haven/sheets/haven_sheet.tscn",
	"res://screens/widgets/fader.tscn",
]


## Whether a scene of the interface shows no word and no picture. A sheet's frame does not count.
static func is_blank(scene: Node) -> bool:
	var path := scene.scene_file_path
	if not path.begins_with("res://screens/") or path in BLANK_BY_DESIGN:
		return false
	return not _visible_under(scene.content if scene is Sheet else scene).any(_is_something)


static func words(scene: Node) -> String:
	var labels := _visible_under(scene).filter(func(item): return item is Label)
	return "\n".join(labels.map(func(label): return label.text))


static func _visible_under(node: Node) -> Array:
	var items := [node] + node.find_children("*", "CanvasItem", true, false)
	return items.filter(func(item): return item is CanvasItem and item.is_visible_in_tree())


static func _is_something(item: CanvasItem) -> bool:
	var draws_by_itself := item is not Container and item.has_method(&"_draw")
	return (
		draws_by_itself or ["text", "texture", "icon", "sprite_frames"].any(func(part): return item.get(part))
	)
