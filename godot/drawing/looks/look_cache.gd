class_name LookCache
extends RefCounted
## Remembers what content says of an entry's appearance, which is asked many times a second.

var _game: Object
var _looks: Dictionary[String, String] = {}
var _suicidal: Dictionary[String, bool] = {}


func _init(game: Object) -> void:
	_game = game


func of(kind: String, id: String) -> String:
	var key: String = kind + "/" + id
	if not _looks.has(key):
		var look: Variant = _game.words(kind, id).get("look")
		_looks[key] = look if look else "none"
	return _looks[key]


## Whether making this attack kills its maker.
func is_suicidal(attack: String) -> bool:
	if not _suicidal.has(attack):
		_suicidal[attack] = "perish" in _game.definition("attack", attack).then
	return _suicidal[attack]
