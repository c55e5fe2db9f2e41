extends Control
## Any animation of any figure, effect or prop, enlarged, and a hero with any weapon.
## It needs no Rust library.

const FOLDERS: Array[String] = ["res://figures", "res://effects", "res://props"]
const MOST_ZOOM := 4

var paths := PackedStringArray()

var _folder := 0
var _index := 0
var _clip := 0
## Of the weapons of a hero. One past the last is the empty hand, which shows every stance.
var _weapon := 0

@onready var sprite: AnimatedSprite2D = %Sprite


func _ready() -> void:
	(%Folder as StepRow).stepped.connect(func(way: int) -> void: show_folder(_folder + way))
	(%Figure as StepRow).stepped.connect(func(way: int) -> void: show_figure(_index + way))
	(%Weapon as StepRow).stepped.connect(func(way: int) -> void: show_weapon(_weapon + way))
	(%Clip as StepRow).stepped.connect(func(way: int) -> void: show_clip(_clip + way))
	(%Frame as StepRow).stepped.connect(_step_frame)
	(%Attacks as Button).pressed.connect(
		get_tree().change_scene_to_file.bind("res://gallery/attack_gallery.tscn")
	)
	(%Attacks as Button).disabled = not ClassDB.class_exists(Game.NATIVE)
	(%Kit as Button).pressed.connect(get_tree().change_scene_to_file.bind("res://ui/gallery/gallery.tscn"))
	(%Easel as Control).resized.connect(_fit)
	sprite.animation_finished.connect(($Rest as Timer).start)
	($Rest as Timer).timeout.connect(func() -> void: show_clip(_clip))
	sprite.frame_changed.connect(_show_frame)
	show_folder(0)


func show_folder(folder: int) -> void:
	_folder = posmod(folder, FOLDERS.size())
	paths = _sprite_frames_in(FOLDERS[_folder])
	_caption(%Folder, FOLDERS[_folder].get_file(), _folder, FOLDERS.size())
	show_figure(0)


func show_figure(index: int) -> void:
	_index = posmod(index, paths.size())
	sprite.sprite_frames = load(paths[_index])
	_caption(%Figure, paths[_index].get_file().get_basename(), _index, paths.size())
	var hero := sprite.sprite_frames as HeroArt
	(%Weapon as StepRow).visible = hero != null
	if hero != null:
		show_weapon(hero.weapon_ids().find(hero.starting_weapon))
	_show_clip_named(&"idle")


func show_weapon(weapon: int) -> void:
	var hero: HeroArt = load(paths[_index])
	var ids := hero.weapon_ids()
	var playing := sprite.animation
	_weapon = posmod(weapon, ids.size() + 1)
	if _weapon < ids.size():
		sprite.sprite_frames = ArmedFrames.of(hero, ids[_weapon])
		_caption(%Weapon, ids[_weapon], _weapon, ids.size() + 1)
	else:
		sprite.sprite_frames = hero
		_caption(%Weapon, "empty hand", _weapon, ids.size() + 1)
	_show_clip_named(playing)


func show_clip(clip: int) -> void:
	var clips := sprite.sprite_frames.get_animation_names()
	_clip = posmod(clip, clips.size())
	($Rest as Timer).stop()
	sprite.stop()
	sprite.play(clips[_clip])
	_caption(%Clip, clips[_clip], _clip, clips.size())
	_show_frame()
	_fit()


func _show_clip_named(clip: StringName) -> void:
	show_clip(maxi(sprite.sprite_frames.get_animation_names().find(clip), 0))


func _step_frame(way: int) -> void:
	($Rest as Timer).stop()
	sprite.pause()
	sprite.frame = posmod(sprite.frame + way, sprite.sprite_frames.get_frame_count(sprite.animation))


func _show_frame() -> void:
	_caption(%Frame, "frame", sprite.frame, sprite.sprite_frames.get_frame_count(sprite.animation))


func _fit() -> void:
	var room := (%Easel as Control).size
	var frame := sprite.sprite_frames.get_frame_texture(sprite.animation, 0).get_size()
	# Few weapons use more than half of their reach.
	if sprite.sprite_frames is ArmedFrames:
		frame -= Vector2.ONE * ArmedFrames.REACH
	var fit := room / frame
	sprite.scale = Vector2.ONE * clampi(int(minf(fit.x, fit.y)), 1, MOST_ZOOM)
	sprite.position = (room / 2.0).floor()


func _caption(row: StepRow, text: String, index: int, count: int) -> void:
	(row.get_node(^"%Caption") as Label).text = text
	row.show_value("%d/%d" % [index + 1, count], true, true)


func _sprite_frames_in(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for entry in ResourceLoader.list_directory(folder):
		var path := folder.path_join(entry)
		if entry.ends_with("/"):
			found += _sprite_frames_in(path)
		elif entry.get_extension() in ArtSource.EXTENSIONS and load(path) is SpriteFrames:
			found.append(path)
	return found
