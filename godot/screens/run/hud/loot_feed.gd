class_name LootFeed
extends VBoxContainer
## Small news, such as things picked up. Lines stack, since a chest gives more at once than toasts can tell.

const LINE := preload("res://screens/run/hud/loot_line.tscn")
const MOST_LINES := 4
const SECONDS := 2.8

## The HUD's.
var atlas: Atlas


func post(text: String, icon: Texture2D, rarity := ItemView.Rarity.COMMON) -> void:
	if get_child_count() >= MOST_LINES:
		get_child(0).free()
	var line: Control = LINE.instantiate()
	(line.get_node(^"Icon") as TextureRect).texture = atlas.of(icon)
	var label: PlatedLabel = line.get_node(^"Text")
	label.text = text
	label.atlas = atlas
	label.self_modulate = get_theme_color(&"font_color", ItemSlot.rarity_style(rarity) + "Label")
	add_child(line)
	var fade := line.create_tween()
	fade.tween_property(line, ^"modulate:a", 1.0, 0.12).from(0.0)
	fade.tween_property(line, ^"modulate:a", 0.0, 0.4).set_delay(SECONDS)
	fade.tween_callback(line.queue_free)
