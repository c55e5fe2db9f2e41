extends "res://addons/screen_preview/run_alone.gd"
## Adds to each snapshot how the scene looked as it ran.

const Look := preload("look.gd")


func _take(scene: Node) -> Dictionary:
	return super(scene).merged({"look": Look.of(scene)})
