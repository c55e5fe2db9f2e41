class_name SeenNews
extends RefCounted
## The tally that each place of the Haven had when it was last visited. They are kept in the settings' file.

const KEY := "seen"
const MOST := 1e9


static func tally(place: String, otherwise := 0) -> int:
	var stored := str(_tallies().get(place))
	return int(clampf(stored.to_float(), 0.0, MOST)) if stored.is_valid_float() else otherwise


## Takes tallies by place.
static func note(tallies: Dictionary[String, int]) -> void:
	if tallies.keys().any(func(place: String) -> bool: return tally(place, -1) != tallies[place]):
		Settings.current().file.put(KEY, _tallies().merged(tallies, true))


static func _tallies() -> Dictionary:
	return Settings.current().file.value(KEY)
