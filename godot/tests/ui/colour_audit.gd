extends RefCounted
## Finds colours that are written anywhere but in colours.tres or a piece of art, and roles that nothing uses.

const UNSHIPPED: Array[String] = ["addons", "android", "bin", "gallery", "recording", "sandbox", "tests"]
## Resources in other folders are art, and keep their own colours.
const NOT_ART: Array[String] = ["app", "bridge", "drawing", "screens", "ui"]
## On a line whose numbers are data. A shader's LUMA, the weights of luminance, needs none.
const EXEMPTION := "Not a colour"
const ADVICE := "Name it in colours.tres: see docs/colours.md."
const NUMBER := r"\s*-?[\d.]+(?:\s*/\s*[\d.]+)?\s*"
const IN_SCRIPT: Array[String] = [
	r"\bColor\((?:{n},){2}{n}(?:,{n})?(?=[,)])",
	r"\bColor(?:8|\.[a-z_\d]+)\(\s*[\d\x22'][^)]*",
	r"\bColor\(\s*(?:[\x22']|0x)[^)]*",
	r"\bColor\.(?!WHITE\b|TRANSPARENT\b)[A-Z_]+\b",
	r"[\x22']#[\da-fA-F]{3,8}[\x22']",
	r"\[(?:bg|fg|outline_)?color=[#\w]+",
]
const IN_SHADER: Array[String] = [
	r"(?<!LUMA = )\bvec[34]\((?:{n},){2}{n}(?:,{n})?(?=[,)])",
	r"\bvec[34]\((?!\s*[01]\.0*\s*\)){n}\)",
]
const IN_SCENE: Array[String] = [r"\b(?:Color|PackedColorArray)\([^)]+"]


## The text of each shipped file that may hold no colour, by its path.
static func sources(folder := "res://") -> Dictionary:
	var found := {}
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if not _patterns_for(path).is_empty():
			found[path] = FileAccess.get_file_as_string(path)
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with(".") and child not in UNSHIPPED:
			found.merge(sources(folder.path_join(child)))
	return found


static func literals_in(path: String, text: String) -> Array[String]:
	var faults: Array[String] = []
	for pattern in _patterns_for(path):
		for found in RegEx.create_from_string(pattern.format({"n": NUMBER})).search_all(text):
			var number := text.left(found.get_start()).count("\n")
			var line := text.get_slice("\n", number).strip_edges()
			var is_remark := line.begins_with("#") or line.begins_with("//")
			if not is_remark and EXEMPTION not in line and not _is_no_tint(found.get_string()):
				faults.append("%s:%d has a colour of its own, `%s`. %s" % [path, number + 1, line, ADVICE])
	return faults


static func unused(roles: PackedStringArray, theme_items: Dictionary, texts: Array) -> Array:
	var used := theme_items.values()
	var uses := RegEx.create_from_string(r'(?m)^[^#\n]*Colours\.of\..*|^role = "\w+|\brole_\w+\.')
	var names := RegEx.create_from_string(r'(?:Colours\.of\.|role = "|role_)(\w+)')
	for text: String in texts:
		for use in uses.search_all(text):
			for found in names.search_all(use.get_string()):
				used.append(found.get_string(1))
	return Array(roles).filter(func(role): return role not in used)


static func _patterns_for(path: String) -> Array[String]:
	match path.get_extension():
		"gd":
			return IN_SCRIPT
		"gdshader", "gdshaderinc":
			return IN_SHADER
		"tscn":
			return IN_SCENE
		"tres" when path.get_slice("/", 2) in NOT_ART:
			return IN_SCENE
	return []


## White at any opacity, or nothing at all.
static func _is_no_tint(literal: String) -> bool:
	if literal.get_slice("(", 0) not in ["Color", "PackedColorArray", "vec3", "vec4"]:
		return false
	var numbers := Array(literal.get_slice("(", 1).split_floats(","))
	if numbers.size() < 3 or '"' in literal:
		return false
	for first in range(0, numbers.size(), 4):
		var colour := numbers.slice(first, first + 4)
		if colour.slice(0, 3) != [1.0, 1.0, 1.0] and colour != [0.0, 0.0, 0.0, 0.0]:
			return false
	return true
