@tool
extends RefCounted
## Carries values from the hidden game to the editor, as data with no objects in it.

const KIND := "@kind"
const ATLAS := "res://drawing/batching/atlas.gd"
const LOST := {KIND: "lost"}

## Each picture on an atlas, and the one that it is a copy of. An engine with no window copies nothing.
var _originals: Dictionary[Texture2D, Texture2D] = {}


func _init(scene: Node) -> void:
	for viewport in scene.find_children("*", "SubViewport", true, false):
		if &"_packed" in viewport:
			for original: Texture2D in viewport._packed:
				_originals[viewport._packed[original]] = original


## `source` is a scene's path or a class of the engine.
static func make_node(source: String) -> Node:
	return load(source).instantiate() if source.begins_with("res://") else ClassDB.instantiate(source)


static func is_lost(encoded: Variant) -> bool:
	return encoded is Dictionary and encoded == LOST


static func decode(encoded: Variant) -> Variant:
	if encoded is Array:
		return encoded.map(decode)
	if encoded is not Dictionary:
		return encoded
	var fields := {}
	for key: Variant in encoded:
		fields[key] = decode(encoded[key])
	return _object_of(fields) if KIND in fields else fields


## Those of its script. A node among them is told by its class alone.
func variables_of(node: Node) -> Dictionary:
	var variables := {}
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var value: Variant = node.get(property.name)
			variables[property.name] = _stand_in_for(value) if value is Node else encode(value)
	return variables


func encode(value: Variant) -> Variant:
	if value is Array:
		return value.map(encode)
	if value is Dictionary:
		var fields := {}
		for key: Variant in value:
			fields[key] = encode(value[key])
		return fields
	if typeof(value) == TYPE_OBJECT:
		return _encode_object(value) if is_instance_valid(value) else null
	return LOST if value is Callable else value


static func _object_of(fields: Dictionary) -> Object:
	match fields[KIND]:
		"file":
			return load(fields.path) if ResourceLoader.exists(fields.path) else null
		"view":
			return dict_to_inst(fields.members)
		"atlas":
			var atlas: SubViewport = load(ATLAS).new()
			# With no room, it hands each picture back as it is.
			atlas._packer = load("res://drawing/batching/rect_packer.gd").new(Vector2i.ZERO)
			return atlas
		"made":
			var made: Object = ClassDB.instantiate(fields.type)
			for property: String in fields.properties:
				made.set(property, fields.properties[property])
			return made
	return null


func _stand_in_for(node: Node) -> Dictionary:
	if node.get_script() == load(ATLAS):
		return {KIND: "atlas"}
	return {KIND: "made", "type": node.get_class(), "properties": {"visible": false}}


func _encode_object(object: Object) -> Dictionary:
	if object is Texture2D:
		object = _originals.get(object, object)
	if object is not Resource:
		var is_view := object is RefCounted and object.get_script() != null
		return {KIND: "view", "members": encode(inst_to_dict(object))} if is_view else LOST
	if object.resource_path and not object.is_built_in():
		return {KIND: "file", "path": object.resource_path}
	# A style with a script is the theme's own, drawn from an atlas.
	if object is ViewportTexture or (object is StyleBox and object.get_script() != null):
		return LOST
	var properties := {}
	for property in object.get_property_list():
		var is_own: bool = property.name != "script" and not property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
		if is_own and property.usage & PROPERTY_USAGE_STORAGE:
			properties[property.name] = encode(object.get(property.name))
	return {KIND: "made", "type": object.get_class(), "properties": properties}
