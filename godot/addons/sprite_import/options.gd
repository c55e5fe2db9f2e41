@tool
extends RefCounted
## The Import dock's options. They are read from the art's own class, so a new property needs no edit here.

const Kinds := preload("kinds.gd")


static func of(kind: String) -> Array[Dictionary]:
	var options: Array[Dictionary] = []
	if kind == Kinds.FIGURE:
		options.append({"name": "b_attacks", "default_value": PackedStringArray()})
		options.append_array(_options_of(HeroArt.new(), "hero/"))
	elif not kind.is_empty():
		options = _options_of(blank_art(kind, {}), "")
	return options


## Art of the right class, with its options set and no clips.
static func blank_art(kind: String, options: Dictionary) -> SpriteFrames:
	var art: SpriteFrames
	if kind == Kinds.PROP:
		art = PropArt.new()
	elif kind != Kinds.FIGURE:
		art = EffectArt.new()
	elif options.get("hero/starting_weapon", "") != "":
		art = HeroArt.new()
	else:
		art = SpriteFrames.new()
	_apply(options, art, "hero/" if art is HeroArt else "")
	var b_attacks: PackedStringArray = options.get("b_attacks", PackedStringArray())
	if not b_attacks.is_empty():
		art.set_meta(&"b_attacks", b_attacks)
	art.remove_animation(&"default")
	return art


static func _options_of(resource: Resource, prefix: String) -> Array[Dictionary]:
	var options: Array[Dictionary] = []
	for property: Dictionary in _exports_of(resource):
		var name: String = prefix + property["name"]
		if property["class_name"] == &"Glow":
			options.append_array(_options_of(_unlit(), name + "/"))
			continue
		var option: Dictionary = {"name": name, "default_value": resource.get(property["name"])}
		option["property_hint"] = property["hint"]
		option["hint_string"] = property["hint_string"]
		options.append(option)
	return options


static func _apply(options: Dictionary, resource: Resource, prefix: String) -> void:
	for property: Dictionary in _exports_of(resource):
		var name: String = prefix + property["name"]
		if property["class_name"] == &"Glow":
			var glow: Glow = _unlit()
			_apply(options, glow, name + "/")
			resource.set(property["name"], glow if glow.colour.a > 0.0 else null)
		elif options.has(name):
			resource.set(property["name"], options[name])


static func _exports_of(resource: Resource) -> Array[Dictionary]:
	var exported: int = PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_EDITOR
	return resource.get_property_list().filter(
		func(property: Dictionary) -> bool: return property["usage"] & exported == exported
	)


static func _unlit() -> Glow:
	var glow := Glow.new()
	glow.colour = Color.TRANSPARENT
	return glow
