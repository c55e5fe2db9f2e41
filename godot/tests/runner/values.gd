extends RefCounted
## Compares and shows what tests assert on. A generated view counts as its fields, any other object as itself.

const GENERATED := "res://bridge/generated/"
## Types that `==` may be asked about. On unrelated ones it is a script error, not false.
const KIN := [[TYPE_INT, TYPE_FLOAT], [TYPE_STRING, TYPE_STRING_NAME], [TYPE_NIL, TYPE_OBJECT]]

static var _view_names := {}


static func same(left: Variant, right: Variant) -> bool:
	for kin: Array in KIN:
		if typeof(left) in kin and typeof(right) in kin and typeof(left) != typeof(right):
			return left == right
	return typeof(left) == typeof(right) and _plain(left) == _plain(right)


static func show(value: Variant) -> String:
	if is_view(value):
		var fields := fields_of(value)
		var shown := fields.keys().map(func(field): return "%s: %s" % [field, show(fields[field])])
		return "%s(%s)" % [view_names()[value.get_script()], ", ".join(shown)]
	if value is Array:
		return "[%s]" % ", ".join(Array(value).map(show))
	if value is Dictionary:
		return (
			"{%s}" % ", ".join(value.keys().map(func(key): return "%s: %s" % [show(key), show(value[key])]))
		)
	return str(value) if typeof(value) == TYPE_OBJECT else JSON.stringify(value)


static func is_view(value: Variant) -> bool:
	return typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value.get_script() in view_names()


static func fields_of(view: Object) -> Dictionary:
	var fields := {}
	for property in view.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			fields[property.name] = view.get(property.name)
	return fields


## The name of each generated class, by its script. An inner class knows neither its name nor its file.
static func view_names() -> Dictionary:
	if _view_names.is_empty():
		for outer in ProjectSettings.get_global_class_list():
			if outer.path.begins_with(GENERATED):
				var constants: Dictionary = load(outer.path).get_script_constant_map()
				for inner in constants:
					if constants[inner] is Script:
						_view_names[constants[inner]] = "%s.%s" % [outer["class"], inner]
	return _view_names


static func _plain(value: Variant) -> Variant:
	if is_view(value):
		return [value.get_script(), _plain(fields_of(value))]
	if value is Array:
		var items := []
		for item in value:
			items.append(_plain(item))
		return items
	if value is Dictionary:
		var entries := {}
		for key in value:
			entries[key] = _plain(value[key])
		return entries
	return value
