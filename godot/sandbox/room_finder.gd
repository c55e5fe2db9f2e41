class_name RoomFinder
extends RefCounted
## Deals floors until one has a wanted room. It uses a game of its own, so a vain search loses no fight.

const MOST_SEEDS := 20


## The same seed and world come first. Null if there is none, or while the content has a fault.
static func find(content_dir: String, id: String, from: SandboxView.Place) -> SandboxView.Place:
	var scout := Game.new()
	if not scout.sandbox_open(content_dir):
		return null
	var worlds := scout.ids("world")
	worlds.erase(from.world)
	worlds.push_front(from.world)
	for later in MOST_SEEDS:
		for world in worlds:
			scout.sandbox_start(world, from.class_id, from.run_seed + later)
			var found := _find_in_run(scout, id)
			if found != null:
				return found
	return null


## -1 if that floor has none.
static func index_of(id: String, place: SandboxView.Place) -> int:
	return place.rooms.find_custom(func(room: SandboxView.Room) -> bool: return room.id == id)


static func _find_in_run(scout: Game, id: String) -> SandboxView.Place:
	var ways := scout.sandbox_place().ways
	for index in ways.size():
		for way in ways[index]:
			scout.sandbox_enter_floor(index + 1, way)
			var place := scout.sandbox_place()
			if index_of(id, place) >= 0:
				return place
	return null
