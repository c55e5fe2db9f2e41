class_name ArtPreloader
extends Node
## The stage's art, loaded and put on the atlas before a fight can ask for it.

const ICONS: Array[String] = ["status", "elite", "gear", "consumable", "material"]

@export var atlas: Atlas

## Each by its look.
var impacts: Dictionary[String, Clip] = {}
var arcs: Dictionary[String, Clip] = {}
var lines: Dictionary[String, Clip] = {}
var shots: Dictionary[String, Clip] = {}
var hostile_shots: Dictionary[String, Clip] = {}
var zones: Dictionary[String, Clip] = {}
var hostile_zones: Dictionary[String, Clip] = {}
var coin: Clip
## Each by its id.
var statuses: Dictionary[String, StatusLook] = {}
var omens: Dictionary[String, OmenLook] = {}

var _figures: Dictionary[String, SpriteFrames] = {}
var _places: Dictionary[String, WorldLook] = {}
var _armed: Dictionary[Array, ArmedFrames] = {}
## The hero's place on the atlas, and whose turn it is there.
var _hero_room: AtlasTexture
var _in_hand: ArmedFrames
var _tones: Dictionary[String, Color] = {}
var _icons: Dictionary[Array, Texture2D] = {}


## For a run in which these figures, props and traps, and worlds and acts may appear.
func lay_out(figure_ids: Array[String], prop_ids: Array[String] = [], places: Array[String] = []) -> void:
	# The largest first, since small things can fill the gaps that those leave.
	if _hero_room == null:
		_hero_room = atlas.reserve(ArmedFrames.PAGE)
	var firsts: Array[Texture2D] = []
	for id: String in figure_ids:
		# Held, or the engine would read the sheet again each time that the last of a kind had gone.
		_figures[id] = Art.frames(id)
		Art.body_rect(id)
		if _figures[id].has_animation("idle" + Poses.ENRAGED):
			Art.body_rect(id, true)
		# A hero is drawn only from `armed`.
		if _figures[id] is not HeroArt:
			firsts.append(_figures[id].get_frame_texture(&"idle", 0))
	firsts.sort_custom(_has_taller_sheet)
	firsts.map(atlas.of)
	_lay_out_floors(prop_ids, places)
	if coin == null:
		_lay_out_small_things()


## Painted when the weapon is first held. Only the last one asked for is on the atlas.
func armed(class_id: String, weapon: String) -> ArmedFrames:
	var key: Array = [class_id, weapon]
	if not _armed.has(key):
		_armed[key] = ArmedFrames.of(Art.frames(class_id) as HeroArt, weapon)
	if _armed[key] != _in_hand:
		_in_hand = _armed[key]
		if _hero_room != null and _in_hand.sheet.get_height() <= _hero_room.get_height():
			atlas.put(_in_hand.sheet, _hero_room)
	return _in_hand


func icon(kind: String, id: String) -> Texture2D:
	var key: Array = [kind, id]
	if not _icons.has(key):
		_icons[key] = atlas.of(Art.icon(kind, id))
	return _icons[key]


## The colour of a keyword's icon.
func tone_of(keyword: String) -> Color:
	return _tones.get(keyword, Colours.of.highlight)


func _has_taller_sheet(one: Texture2D, other: Texture2D) -> bool:
	return _sheet_of(one).get_height() > _sheet_of(other).get_height()


func _sheet_of(frame: Texture2D) -> Texture2D:
	return (frame as AtlasTexture).atlas if frame is AtlasTexture else frame


## What is missing is left for the floor to name, should it come to that.
func _lay_out_floors(prop_ids: Array[String], places: Array[String]) -> void:
	for id: String in prop_ids:
		var art: PropArt = load(PropArt.path_of(id)) if ResourceLoader.exists(PropArt.path_of(id)) else null
		if art != null:
			atlas.frames_of(art)
	for place: String in places:
		if ResourceLoader.exists(WorldLook.path_of(place)):
			_places[place] = load(WorldLook.path_of(place))
			atlas.frames_of(_places[place].fixtures)


func _lay_out_small_things() -> void:
	impacts = _clips("impacts", &"play")
	arcs = _clips("impacts", &"arc")
	lines = _clips("impacts", &"line")
	shots = _clips("shots", &"fly")
	hostile_shots = _clips("shots", &"fly_hostile")
	zones = _clips("zones", &"idle")
	hostile_zones = _clips("zones", &"idle_hostile")
	for clip: Clip in zones.values():
		clip.tone = Art.tone_of(clip.art.get_frame_texture(&"idle", 0))
	coin = _clips("pickups", &"idle")["coin"]
	for kind: String in ICONS:
		for id: String in _ids_beside(Art.icon_path(kind, "any")):
			icon(kind, id)
	# Plans share one picture.
	icon("plan", "any")
	for id: String in _ids_beside(StatusLook.path_of("any")):
		statuses[id] = load(StatusLook.path_of(id))
	for id: String in _ids_beside(Art.icon_path("keyword", "any")):
		_tones[id] = Art.tone_of(Art.icon("keyword", id))
	for id: String in _ids_beside(SchoolLook.path_of("any")):
		SchoolLook.colour_of(id)
	for id: String in _ids_beside(OmenLook.path_of("any")):
		omens[id] = load(OmenLook.path_of(id))


## The names of the files of this one's type in its folder.
func _ids_beside(path: String) -> PackedStringArray:
	var ids := PackedStringArray()
	for file: String in ResourceLoader.list_directory(path.get_base_dir()):
		if file.get_extension() == path.get_extension():
			ids.append(file.get_basename())
	return ids


func _clips(folder: String, animation: StringName) -> Dictionary[String, Clip]:
	var clips: Dictionary[String, Clip] = {}
	for look: String in ArtSource.ids_in(EffectArt.FOLDER + folder):
		var art: EffectArt = load(EffectArt.path_of(folder, look))
		# A draft whose import failed must not take the other looks with it.
		if art != null and art.has_animation(animation):
			clips[look] = Clip.new(art, animation, atlas)
	return clips
