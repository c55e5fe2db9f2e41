class_name BackFilter
extends RefCounted
## Makes one Back of all that Android sends for one press. The engine asks for Back at the key's fall and at
## each repeat, and Android's own callback asks again, perhaps as the key rises.

## A second request within this time is an echo of the first.
const ECHO_SECONDS := 0.2
## A key that has not repeated for this long is up, though its rise was never heard.
const LOST_KEY_SECONDS := 2.0

var _since_request := INF
## INF while the key is up.
var _since_key := INF
## The press that holds the key down has had its Back.
var _is_press_spent := false


func advance(seconds: float) -> void:
	_since_request += seconds
	_since_key += seconds


## A key's event may come before or after the request that it causes.
func hear(key: InputEventKey) -> void:
	if key.keycode != KEY_BACK:
		return
	if key.pressed and not key.echo:
		_is_press_spent = _since_request < ECHO_SECONDS
	elif not key.pressed and _is_holding():
		_since_request = 0.0
	_since_key = 0.0 if key.pressed else INF


## Whether this request is a new Back.
func take_request() -> bool:
	var is_new := _since_request >= ECHO_SECONDS and not _is_holding()
	_since_request = 0.0
	_is_press_spent = true
	return is_new


func _is_holding() -> bool:
	return _is_press_spent and _since_key < LOST_KEY_SECONDS
