@tool
extends RefCounted
## One thing to paint with.

const GROUND := "ground"
const MONSTER := "monster"
const PROP := "prop"
const TRAP := "trap"
const ROOM := "room"
const GROUNDS: Dictionary[String, String] = {
	".": "Floor", "#": "Wall", "O": "Pillar", "~": "Water", "%": "Mire", "^": "Embers", "&": "Tallow"
}
const ARENA_GROUNDS: Dictionary[String, String] = {
	"<": "Entry", ">": "Stairs", "+": "Gate", "?": "Hidden door"
}

var kind: String
## A glyph, for ground.
var id: String
var wave := 1
var is_elite := false
## The reward that a prop gives, or "".
var gives := ""


func _init(of_kind: String = GROUND, with_id: String = ".") -> void:
	kind = of_kind
	id = with_id


## As a drawing's legend holds it.
func mark() -> Dictionary:
	match kind:
		MONSTER:
			return {"kind": kind, "id": id, "wave": wave, "elite": is_elite}
		PROP:
			return {"kind": kind, "id": id, "gives": gives}
	return {"kind": kind, "id": id}


func take_mark(from: Dictionary) -> void:
	kind = from["kind"]
	id = from.get("id", "")
	wave = from.get("wave", 1)
	is_elite = from.get("elite", false)
	gives = from.get("gives", "")
