extends Sprite2D
## The morning sky. While it shows, the chapel's stone is lit by day.

@export var light: ShaderMaterial


func _ready() -> void:
	visibility_changed.connect(_light_the_stone)
	_light_the_stone()


func _light_the_stone() -> void:
	light.set_shader_parameter(&"is_day", visible)
