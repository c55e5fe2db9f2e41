@tool
extends RefCounted
## What differs between the kinds of drawing. The core's checks have the last word on each.

const ENCOUNTER := "encounter"
const SET_PIECE := "set_piece"
const ARENA := "arena"
const TITLES: Dictionary[String, String] = {ENCOUNTER: "Encounter", SET_PIECE: "Set piece", ARENA: "Arena"}
const ABOUT: Dictionary[String, String] = {
	ENCOUNTER: "A whole room, with its monsters and their waves. The game builds the wall round it.",
	SET_PIECE: "A few cells that are stamped on the bare floor of a random room.",
	ARENA: "A whole floor that is the same every time, such as a boss's.",
}
## The fields of text that each has.
const TEXTS: Dictionary[String, Array] = {
	ENCOUNTER: ["name", "room"], SET_PIECE: [], ARENA: ["name", "lore", "gate"]
}
const SMALLEST: Dictionary[String, Vector2i] = {
	ENCOUNTER: Vector2i(5, 5), SET_PIECE: Vector2i(1, 1), ARENA: Vector2i(3, 3)
}
const LARGEST: Dictionary[String, Vector2i] = {
	ENCOUNTER: Vector2i(15, 15), SET_PIECE: Vector2i(15, 15), ARENA: Vector2i(64, 200)
}
const MOST_WAVES := 4


## What a new one starts as.
static func blank(kind: String, id: String) -> Dictionary:
	var drawing := {"kind": kind, "id": id, "texts": {}, "rows": [], "legend": {}, "rooms": []}
	match kind:
		ENCOUNTER:
			drawing["texts"] = {"name": id.capitalize()}
			drawing["rows"] = _repeated(".".repeat(11), 11)
		SET_PIECE:
			drawing["rows"] = _repeated("...", 3)
		ARENA:
			var wall := ["#".repeat(15)]
			var hall := _repeated("#.............#", 11)
			drawing["texts"] = {"name": id.capitalize(), "lore": "Nobody has written of it yet."}
			drawing["rows"] = wall + ["#......>......#"] + hall + ["#......<......#"] + wall
	return drawing


static func _repeated(row: String, count: int) -> Array:
	var rows := []
	rows.resize(count)
	rows.fill(row)
	return rows
