class_name StandIns
extends RefCounted
## A plain box for each monster, prop and look that has no art yet, so that its TOML can be tried first.

const Kinds := preload("res://addons/sprite_import/kinds.gd")
const FRAME := Vector2i(24, 24)
const BODY := Rect2i(5, 4, 14, 16)
## The folder of effects in which each kind's `look` lies.
const LOOKS: Dictionary[String, String] = {"attack": "impacts", "shot": "shots", "zone": "zones"}
## What the sandbox can hand over.
const WITH_ICONS: Array[String] = ["charm", "gear", "consumable", "blessing"]

var _lacking_icons := PackedStringArray()
## By the path of the art that is missing.
var _boxes: Dictionary[String, SpriteFrames] = {}


## Call it whenever the content or the art has changed.
func cover(game: Game) -> void:
	remove()
	for id in game.ids("monster"):
		_cover(Art.frames_path(id), SpriteFrames.new(), Kinds.REQUIRED[Kinds.FIGURE] + ["enter"])
	for id in game.ids("prop") + game.ids("trap"):
		_cover(PropArt.path_of(id), PropArt.new(), ["idle"])
	for kind in WITH_ICONS:
		for id in game.ids(kind):
			if not ResourceLoader.exists(Art.icon_path(kind, id)):
				_lacking_icons.append(Art.icon_path(kind, id))
	for kind in LOOKS:
		for id in game.ids(kind):
			var look := Words.look_of(kind, id)
			if look != ImpactLayer.NO_LOOK:
				_cover(EffectArt.path_of(LOOKS[kind], look), EffectArt.new(), ["play"])


## The stage finds its effects by listing their folders, where no box lies.
func lend_to(preloader: ArtPreloader) -> void:
	preloader.lay_out([])
	var shelves := {
		"impacts": [preloader.impacts],
		"shots": [preloader.shots, preloader.hostile_shots],
		"zones": [preloader.zones, preloader.hostile_zones],
	}
	for path in _boxes:
		if _boxes[path] is EffectArt:
			for clips: Dictionary in shelves[path.get_base_dir().get_file()]:
				clips[path.get_file().get_basename()] = Clip.new(_boxes[path], &"play", preloader.atlas)


func remove() -> void:
	for box: SpriteFrames in _boxes.values():
		box.resource_path = ""
	_boxes.clear()
	_lacking_icons.clear()
	ArtReloader.forget_measures()


func faults() -> PackedStringArray:
	var lines := PackedStringArray()
	for path in _boxes:
		lines.append(
			"%s: there is no such art, so a box stands in." % path.trim_prefix("res://").get_basename()
		)
	for path in _lacking_icons:
		lines.append("%s: there is no such icon, so its place is blank." % path.trim_prefix("res://"))
	return lines


func _cover(path: String, box: SpriteFrames, clips: Array) -> void:
	if ResourceLoader.exists(path):
		return
	var image := Image.create_empty(FRAME.x, FRAME.y, false, Image.FORMAT_RGBA8)
	image.fill_rect(BODY, Colours.of.highlight)
	image.fill_rect(BODY.grow(-1), Colours.of.dark)
	var picture := ImageTexture.create_from_image(image)
	for clip: String in clips:
		box.add_animation(clip)
		box.set_animation_loop(clip, Kinds.loops(clip))
		box.add_frame(clip, picture)
	box.take_over_path(path)
	_boxes[path] = box
