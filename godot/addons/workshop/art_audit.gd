extends RefCounted
## Holds what is inside the art against the content's needs, and finds art that nothing uses. Each check
## returns a line for each fault. A file that is missing is for `hollowdeep content check` to find.

const ArtFit := preload("art_fit.gd")
const ShippedFiles := preload("shipped_files.gd")
## The most of their joint outline that a look's two sides may share.
const MOST_ALIKE: float = 0.5
## The class of the resources whose paths match.
const CLASSES: Dictionary[String, String] = {
	"res://effects/*": "EffectArt",
	"res://icons/omen/*.tres": "OmenLook",
	"res://icons/school/*.tres": "SchoolLook",
	"res://icons/status/*.tres": "StatusLook",
	"res://props/*": "PropArt",
	"res://weapons/*.tres": "WeaponArt",
	"res://worlds/*.tres": "WorldLook",
}
## Only these name the launcher's pictures, and the kit has none.
const PRESETS: String = "res://export_presets.cfg"
const LAUNCHER: String = "res://launcher/"

## Each file that content needs, with the animations that it must have.
var wanted: Dictionary[String, Array] = {}
## Each picture and picture resource that ships.
var present: Dictionary[String, bool]
## The gear id of the weapon that each class starts with.
var starting_weapons: Dictionary[String, String] = {}
## The text of each script, scene and resource that ships.
var sources: Dictionary[String, String]


## `needs` are as `art_needs.gd` reads them.
func _init(needs: Array[Dictionary]) -> void:
	var shipped := ShippedFiles.new()
	present = shipped.pictures
	sources = shipped.sources
	for need: Dictionary in needs:
		var path: String = "res://" + need["path"]
		wanted[path] = wanted.get(path, []) + need["clips"]
		if need["starting_weapon"] != null:
			starting_weapons[str(need["for"]).trim_prefix("class.")] = need["starting_weapon"]
	_want_poses()


func faults() -> Array[String]:
	var found := unfit() + unclear()
	for class_id: String in starting_weapons:
		var hero := _loaded(Art.frames_path(class_id)) as SpriteFrames
		if hero != null:
			found.append_array(ill_held(class_id, hero))
	for path: String in unused():
		found.append("%s: nothing uses it. Name it in the content, or move it out of godot/" % path)
	return found


## What cannot be loaded, is of the wrong class, or lacks an animation.
func unfit() -> Array[String]:
	var found: Array[String] = []
	for path: String in wanted:
		if not present.has(path):
			continue
		var art := _loaded(path)
		if art == null:
			found.append("%s: it cannot be loaded. The editor's Output panel says why" % path)
			continue
		for pattern: String in CLASSES:
			if path.match(pattern) and _class_of(art) != CLASSES[pattern]:
				found.append("%s: it is no %s" % [path, CLASSES[pattern]])
		var frames := art as SpriteFrames
		for clip: String in wanted[path]:
			var fault := "%s: it has no clip `%s`" % [path, clip]
			var has_it := frames != null and frames.has_animation(clip) and frames.get_frame_count(clip) > 0
			if not has_it and fault not in found:
				found.append(fault)
	return found


## What would put the wrong weapon in a hero's hand, or put it in the wrong place.
func ill_held(class_id: String, frames: SpriteFrames) -> Array[String]:
	var own := Art.frames_path(class_id)
	var hero := frames as HeroArt
	if hero == null:
		return ["%s: it is no HeroArt" % own]
	var found: Array[String] = []
	if hero.starting_weapon != starting_weapons[class_id]:
		found.append("%s: its Starting Weapon should be %s" % [own, starting_weapons[class_id]])
	for clip: String in hero.get_animation_names():
		if len(hero.hands.get(clip, [])) != hero.get_frame_count(clip):
			found.append("%s: it needs a hand for each frame of `%s`" % [own, clip])
	for path: String in wanted:
		var weapon := _loaded(path) as WeaponArt if path.match(WeaponArt.path_of(class_id, "*")) else null
		if weapon == null or weapon.stance.is_empty():
			continue
		for facing: String in Facing.ALL:
			for action: String in ["windup_", "strike_"]:
				var clip := action + weapon.stance + facing
				if not hero.has_animation(clip):
					found.append("%s: it has no clip `%s`, for %s" % [own, clip, path.get_file()])
	return found


## What would be misread in a fight: sides that look alike, `danger` on what cannot hurt, and misfit pictures.
func unclear() -> Array[String]:
	var found: Array[String] = []
	for path: String in wanted:
		var art := _loaded(path)
		var misfit := ArtFit.fault_of(path, art)
		if not misfit.is_empty():
			found.append("%s: %s" % [path, misfit])
		if art is SpriteFrames and path.begins_with("res://effects/"):
			found.append_array(_unclear_effect(path, art as SpriteFrames))
	return found


## Art is used if content wants it, or if a script, a scene or a used resource names it.
func unused() -> Array:
	var used := wanted.duplicate()
	var open := sources.keys().filter(
		func(path: String) -> bool: return path.get_extension() != "tres" or wanted.has(path)
	)
	var naming := RegEx.create_from_string('res://[^"]+')
	while not open.is_empty():
		for found: RegExMatch in naming.search_all(sources.get(open.pop_back(), "")):
			if not used.has(found.get_string()):
				used[found.get_string()] = []
				open.append(found.get_string())
	for path: String in used.keys():
		if path.get_extension() == "sheet":
			used[path.get_basename() + ".png"] = []
	for path: String in present:
		if path.begins_with(LAUNCHER) and not sources.has(PRESETS):
			used[path] = []
	return present.keys().filter(func(path: String) -> bool: return not used.has(path))


## A status may name a pose, which every figure must then have.
func _want_poses() -> void:
	for look_path: String in wanted:
		var look := _loaded(look_path) as StatusLook if look_path.match(StatusLook.path_of("*")) else null
		if look == null or look.pose.is_empty():
			continue
		for path: String in wanted:
			if path.begins_with("res://figures/") and not wanted[path].is_empty():
				wanted[path].append(String(look.pose))


func _unclear_effect(path: String, frames: SpriteFrames) -> Array[String]:
	var found: Array[String] = []
	for clip: String in frames.get_animation_names():
		var is_hostile := clip.ends_with("_hostile")
		var has_danger := false
		for index: int in frames.get_frame_count(clip):
			has_danger = has_danger or Colours.of.danger in _pixels_of(frames, clip, index).values()
		if has_danger != is_hostile:
			var told := [path, clip, "lacks" if is_hostile else "has", Colours.of.danger.to_html(false)]
			found.append("%s: `%s` %s the colour danger (#%s in colours.tres)" % told)
		var own := clip.trim_suffix("_hostile")
		if is_hostile and frames.has_animation(own):
			var pixels := _pixels_of(frames, clip, 0)
			var others := _pixels_of(frames, own, 0)
			var joint := pixels.merged(others).size()
			if pixels.size() + others.size() - joint > MOST_ALIKE * joint:
				found.append("%s: it has nearly one silhouette for both sides" % path)
	return found


## The colour of each place that a frame covers, from its middle.
func _pixels_of(frames: SpriteFrames, clip: String, index: int) -> Dictionary:
	var pixels := {}
	var texture := frames.get_frame_texture(clip, index)
	if texture == null:
		return pixels
	var image := texture.get_image()
	for y: int in image.get_height():
		for x: int in image.get_width():
			if image.get_pixel(x, y).a > 0.0:
				pixels[Vector2i(x, y) - image.get_size() / 2] = image.get_pixel(x, y)
	return pixels


func _loaded(path: String) -> Resource:
	return load(path) if present.has(path) else null


func _class_of(art: Resource) -> String:
	var script: Script = art.get_script()
	return "" if script == null else String(script.get_global_name())
