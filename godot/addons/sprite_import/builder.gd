@tool
extends RefCounted
## Makes the game's resource from a source file, or says why it cannot.

const AsepriteReader := preload("aseprite_reader.gd")
const CutSheet := preload("cut_sheet.gd")
const Kinds := preload("kinds.gd")
const Options := preload("options.gd")
const SheetReader := preload("sheet_reader.gd")

## Why `build` gave null.
var fault: String = ""


func build(path: String, kind: String, options: Dictionary) -> SpriteFrames:
	fault = _fault_of_place(path, kind)
	if fault.is_empty() and kind == Kinds.FIGURE:
		fault = _fault_of_hero(path.get_file().get_basename(), options)
	if not fault.is_empty():
		return null
	var cut: CutSheet = (
		SheetReader.read(path) if path.get_extension() == "sheet" else AsepriteReader.read(path)
	)
	fault = cut.fault if not cut.fault.is_empty() else _fault_of_clips(cut, kind)
	if not fault.is_empty():
		return null
	var art: SpriteFrames = Options.blank_art(kind, options)
	var textures: Dictionary[int, AtlasTexture] = {}
	for clip: String in cut.clips:
		_add_clip(art, _name_of(clip, kind), cut.clips[clip], cut, textures)
	return art


func _fault_of_place(path: String, kind: String) -> String:
	var as_id: String = path.get_file().to_lower().replace(" ", "_").replace("-", "_")
	if path.get_file() != as_id:
		return "its name must be an id, in small letters and underscores, such as " + as_id
	if kind.is_empty():
		return "the game looks only for " + Kinds.PLACES.format([path.get_extension()])
	return ArtSource.fault_of_rivals(ArtSource.files_of(path.get_basename()))


## A figure that has weapons is a hero, and menus cannot draw one with nothing to hold.
func _fault_of_hero(id: String, options: Dictionary) -> String:
	var weapon: String = options.get("hero/starting_weapon", "")
	var folder: String = WeaponArt.path_of(id, weapon).get_base_dir()
	if weapon.is_empty() and not DirAccess.dir_exists_absolute(folder):
		return ""
	if FileAccess.file_exists(WeaponArt.path_of(id, weapon)):
		return ""
	return "a hero's Starting Weapon, in the Import dock, must name a weapon in " + folder


func _fault_of_clips(cut: CutSheet, kind: String) -> String:
	var names: Array = cut.clips.keys().map(_name_of.bind(kind))
	var missing: Array = Kinds.REQUIRED[kind].filter(func(clip: String) -> bool: return clip not in names)
	if missing.is_empty():
		return ""
	var has: String = "no tags, and so only " + names[0] if cut.clips.has("") else ", ".join(names)
	return "it lacks %s, which all %s need. It has %s" % [", ".join(missing), kind.get_file(), has]


func _name_of(clip: String, kind: String) -> String:
	return Kinds.REQUIRED[kind][0] if clip.is_empty() else clip


func _add_clip(
	art: SpriteFrames, clip: String, run: CutSheet.Run, cut: CutSheet, textures: Dictionary[int, AtlasTexture]
) -> void:
	# The engine raises a duration under 0.01, so the shortest frame is the unit.
	var unit: float = Array(run.milliseconds).min()
	art.add_animation(clip)
	art.set_animation_loop(clip, Kinds.loops(clip))
	art.set_animation_speed(clip, 1000.0 / unit)
	for index: int in run.cells.size():
		var cell: int = run.cells[index]
		if not textures.has(cell):
			textures[cell] = AtlasTexture.new()
			textures[cell].atlas = cut.picture
			textures[cell].region = cut.region_of(cell)
		art.add_frame(clip, textures[cell], run.milliseconds[index] / unit)
