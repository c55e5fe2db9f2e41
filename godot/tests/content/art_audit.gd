extends RefCounted
## Holds content against art, both ways. Each check returns what is wrong, a line for each fault.

const ANIMATIONS: Array[String] = ["idle", "move", "windup", "strike", "hurt", "death"]
## A hero has these in every facing.
const FACED: Array[String] = ["idle", "move", "windup", "strike", "hurt", "ability"]
## And so has a weapon these.
const HELD: Array[String] = ["idle", "windup", "strike"]
const WITH_ICONS: Array[String] = [
	"blessing",
	"candle",
	"charm",
	"choice",
	"consumable",
	"elite",
	"feat",
	"gear",
	"keyword",
	"material",
	"omen",
	"reward",
	"school",
	"status",
	"trait",
	"vow"
]
## The kinds whose icons must fit a badge or a chip.
const BADGES: Array[String] = ["elite", "keyword", "status"]
## The folder and the animations of each kind's looks.
const LOOKS := {
	"attack": ["impacts", ["play", "arc", "line"]],
	"shot": ["shots", ["fly", "fly_hostile"]],
	"zone": ["zones", ["idle", "idle_hostile"]],
}
## The most of their joint outline that a look's two sides may share.
const MOST_ALIKE := 0.5
## The class of the resources whose paths match.
const CLASSES := {
	"res://effects/*": "EffectArt",
	"res://icons/omen/*.tres": "OmenLook",
	"res://icons/school/*.tres": "SchoolLook",
	"res://icons/status/*.tres": "StatusLook",
	"res://props/*": "PropArt",
	"res://weapons/*.tres": "WeaponArt",
}
## The effects that scripts play by name, whatever the content says.
const STAGE_EFFECTS := {
	"impacts":
	["blast", "block", "glint", "heal", "level", "puff", "rise", "rocks", "slam", "soul", "spark", "wax"],
	"pickups": ["coin"],
	"zones": ["rising"]
}
const PICTURES: Array[String] = ["png", "tres", "aseprite", "ase", "sheet"]
const UNSHIPPED: Array[String] = [
	"res://addons", "res://tests", "res://gallery", "res://sandbox", "res://ui/gallery"
]

## Each file that content needs, with the animations that it must have.
var wanted := {}
## Each picture and picture resource that ships.
var present := {}
## The text of each script, scene and resource that ships.
var sources := {}
## The gear id of the weapon that each class starts with.
var starting_weapons := {}


func _init(game: Game) -> void:
	_survey("res://")
	sources["res://project.godot"] = FileAccess.get_file_as_string("res://project.godot")
	for kind in WITH_ICONS:
		for id in game.ids(kind):
			wanted[Art.icon_path(kind, id)] = []
	for id in game.ids("omen"):
		wanted[OmenLook.path_of(id)] = []
	for id in game.ids("school"):
		wanted[SchoolLook.path_of(id)] = []
		wanted["res://ui/icons/school_%s.png" % id] = []
	_want_abilities(game)
	var animations := Array(ANIMATIONS)
	for id in game.ids("status"):
		var path := StatusLook.path_of(id)
		wanted[path] = []
		var look := load(path) as StatusLook if present.has(path) else null
		if look != null and not look.pose.is_empty() and String(look.pose) not in animations:
			animations = animations + [String(look.pose)]
	for folder in STAGE_EFFECTS:
		for look in STAGE_EFFECTS[folder]:
			wanted[EffectArt.path_of(folder, look)] = ["play" if folder == "impacts" else "idle"]
	for id in game.ids("monster"):
		var is_boss: bool = JSON.parse_string(game.probe_definition("monster", id)).boss != null
		wanted[Art.frames_path(id)] = animations + (["enter"] if is_boss else [])
	for id in game.ids("class"):
		wanted[Art.frames_path(id)] = animations + ["ability"] + _in_facings(FACED, [Facing.UP, Facing.DOWN])
		starting_weapons[id] = JSON.parse_string(game.probe_definition("class", id)).weapon
		wanted[Art.button_path(id)] = []
		for path in [
			Art.icon_path("class", id), Art.icon_path("ability", id), "res://figures/%s/portrait.png" % id
		]:
			wanted[path] = []
	for id in game.ids("gear"):
		var weapon = JSON.parse_string(game.probe_definition("gear", id)).weapon
		if weapon != null:
			wanted[WeaponArt.path_of(weapon["class"], id)] = _in_facings(HELD, Facing.ALL)
	for id in game.ids("prop") + game.ids("trap"):
		wanted[PropArt.path_of(id)] = ["idle"]
	for kind in LOOKS:
		for id in game.ids(kind):
			if kind == "attack" and game.text_of(kind, id).look == "none":
				continue
			wanted[EffectArt.path_of(LOOKS[kind][0], game.text_of(kind, id).look)] = LOOKS[kind][1]
	for id in game.ids("world"):
		wanted["res://worlds/%s/%s.tres" % [id, id]] = []
		wanted["res://worlds/%s/banner.png" % id] = []
		wanted["res://worlds/%s/ending.png" % id] = []


func missing() -> Array:
	var faults := []
	for path in wanted:
		if not present.has(path):
			faults.append("%s is missing" % path)
			continue
		var rivals := _sources_of(path.get_basename())
		if rivals.size() > 1:
			faults.append(ArtSource.fault_of_rivals(rivals))
		if load(path) == null:
			faults.append("%s could not be imported" % path)
			continue
		for pattern in CLASSES:
			if path.match(pattern) and _class_of(path) != CLASSES[pattern]:
				faults.append("%s is no %s" % [path, CLASSES[pattern]])
		for animation in wanted[path]:
			var frames: SpriteFrames = load(path)
			if not frames.has_animation(animation) or frames.get_frame_count(animation) == 0:
				faults.append("%s has no %s" % [path, animation])
	return faults


## What would put the wrong weapon in a hero's hand, or put it in the wrong place.
func ill_held(class_id: String, hero: SpriteFrames) -> Array:
	if hero is not HeroArt:
		return ["%s is no HeroArt" % class_id]
	var faults := []
	if hero.starting_weapon != starting_weapons[class_id]:
		faults.append("%s should start with %s" % [class_id, starting_weapons[class_id]])
	for clip in hero.get_animation_names():
		if hero.hands.get(clip, []).size() != hero.get_frame_count(clip):
			faults.append("%s needs a hand for each frame of %s" % [class_id, clip])
	for path in wanted:
		var is_its_weapon: bool = path.match(WeaponArt.path_of(class_id, "*")) and present.has(path)
		var weapon := load(path) as WeaponArt if is_its_weapon else null
		if weapon == null or weapon.stance.is_empty():
			continue
		for clip in _in_facings(["windup_" + weapon.stance, "strike_" + weapon.stance], Facing.ALL):
			if not hero.has_animation(clip):
				faults.append("%s has no %s, for %s" % [class_id, clip, path.get_file()])
	return faults


## What would be misread in a fight: sides that look alike, `danger` on what cannot hurt, and misfit icons.
func unclear() -> Array:
	var faults := []
	for path in wanted:
		if not present.has(path):
			continue
		if BADGES.any(func(kind): return path.match("res://icons/%s/*.png" % kind)):
			if load(path).get_size() != Vector2.ONE * BadgeLayer.ICON:
				faults.append("%s is not %d pixels square" % [path, BadgeLayer.ICON])
		elif path.begins_with("res://effects/"):
			faults.append_array(_unclear_effect(path))
	return faults


## Art is used if content wants it, or if a script, a scene or a used resource names it.
func unused() -> Array:
	var used := wanted.duplicate()
	var open := sources.keys().filter(func(path): return path.get_extension() != "tres" or wanted.has(path))
	var naming := RegEx.create_from_string('res://[^"]+')
	while not open.is_empty():
		for found in naming.search_all(sources.get(open.pop_back(), "")):
			if not used.has(found.get_string()):
				used[found.get_string()] = []
				open.append(found.get_string())
	for path in used.keys():
		if path.get_extension() == "sheet":
			used[path.get_basename() + ".png"] = []
	return present.keys().filter(func(path): return not used.has(path))


## A class's own has its buttons under the class's id.
func _want_abilities(game: Game) -> void:
	var own := game.haven("").classes.map(func(hero): return hero.ability)
	for id in game.ids("ability"):
		wanted["res://icons/ability/%s.png" % id] = []
		if id not in own:
			wanted[Art.icon_path("ability", id)] = []
			wanted[Art.button_path(id)] = []


func _sources_of(stem: String) -> Array:
	var paths := ArtSource.EXTENSIONS.map(func(extension): return stem + "." + extension)
	return paths.filter(func(path): return present.has(path))


func _in_facings(actions: Array, facings: Array) -> Array:
	var clips := []
	for facing in facings:
		for action in actions:
			clips.append(action + facing)
	return clips


func _unclear_effect(path: String) -> Array:
	var faults := []
	var frames: SpriteFrames = load(path)
	for animation in frames.get_animation_names():
		var is_hostile := animation.ends_with("_hostile")
		var has_danger := false
		for index in frames.get_frame_count(animation):
			has_danger = has_danger or Colours.of.danger in _pixels_of(frames, animation, index).values()
		if has_danger != is_hostile:
			faults.append("%s %s danger in %s" % [path, "lacks" if is_hostile else "has", animation])
		var own := animation.trim_suffix("_hostile")
		if is_hostile and frames.has_animation(own):
			var pixels := _pixels_of(frames, animation, 0)
			var others := _pixels_of(frames, own, 0)
			var joint := pixels.merged(others).size()
			if pixels.size() + others.size() - joint > MOST_ALIKE * joint:
				faults.append("%s has nearly one silhouette for both sides" % path)
	return faults


## The colour of each place that a frame covers, from its middle.
func _pixels_of(frames: SpriteFrames, animation: String, index: int) -> Dictionary:
	var pixels := {}
	var image := frames.get_frame_texture(animation, index).get_image()
	for y in image.get_height():
		for x in image.get_width():
			if image.get_pixel(x, y).a > 0.0:
				pixels[Vector2i(x, y) - image.get_size() / 2] = image.get_pixel(x, y)
	return pixels


func _class_of(path: String) -> String:
	var script: Script = load(path).get_script()
	return "" if script == null else script.get_global_name()


func _survey(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		# A font names its sheet by a bare file name.
		if file.get_extension() in PICTURES and not FileAccess.file_exists(path.get_basename() + ".fnt"):
			present[path] = true
		if file.get_extension() in ["gd", "tscn", "tres", "cfg"]:
			sources[path] = FileAccess.get_file_as_string(path)
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with(".") and folder.path_join(child) not in UNSHIPPED:
			_survey(folder.path_join(child))
