class_name HeroArt
extends SpriteFrames
## A hero's frames, drawn empty-handed, and where each one holds the weapon.

## The gear id of what it holds in menus, and in a film that does not say.
@export var starting_weapon: String = ""
## For each animation, a point for each frame. X and Y are the middle pixel of the fist, from the
## frame's top left. Z is 1 for a weapon in front of the body, and -1 for one behind it.
@export var hands: Dictionary[StringName, PackedVector3Array] = {}


## The weapons that are drawn for it, by their gear ids.
func weapon_ids() -> PackedStringArray:
	var ids := PackedStringArray()
	for file: String in ResourceLoader.list_directory(weapon_path("any").get_base_dir()):
		if file.get_extension() == "tres":
			ids.append(file.get_basename())
	return ids


func weapon_path(gear_id: String) -> String:
	return WeaponArt.path_of(resource_path.get_file().get_basename(), gear_id)


## The starting weapon stands in for one that has no art.
func weapon(gear_id: String) -> WeaponArt:
	var path: String = weapon_path(gear_id)
	return load(path if ResourceLoader.exists(path) else weapon_path(starting_weapon))


## The animation that shows an action in a weapon's stance, if it has one, or else the plain one.
func clip_for(action: String, stance: String, facing: String) -> StringName:
	var in_stance: String = "%s_%s%s" % [action, stance, facing]
	return in_stance if has_animation(in_stance) else action + facing


## A frame that has no point yet takes the last one given, so that a new frame can be tried at once.
func hand(clip: StringName, index: int) -> Vector3i:
	var points: PackedVector3Array = hands.get(clip, PackedVector3Array())
	if points.is_empty():
		var middle: Vector2 = get_frame_texture(clip, index).get_size() / 2.0
		return Vector3(middle.x, middle.y, -1.0)
	return points[mini(index, points.size() - 1)]
