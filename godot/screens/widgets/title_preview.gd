@tool
extends Label
## Shows a sheet's title in the editor. It is drawn, since text that is set would be saved in the scene.


func _draw() -> void:
	if Engine.is_editor_hint() and owner != null:
		var font := get_theme_font(&"font")
		var font_size := get_theme_font_size(&"font_size")
		var at := Vector2(0, font.get_ascent(font_size))
		var colour := get_theme_color(&"font_color")
		draw_string(font, at, str(owner.get(&"title")), horizontal_alignment, size.x, font_size, colour)
