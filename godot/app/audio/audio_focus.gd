class_name AudioFocus
extends RefCounted
## Has Android pause the player's own music while the game's is heard. The engine never asks it to.

const RUNTIME := "AndroidRuntime"
const STREAM_MUSIC := 3
## Unlike a lasting gain, it lets the other player go on afterwards.
const GAIN_TRANSIENT := 2
const GRANTED := 1

## Android's `AudioManager`, or null.
var manager := _find_manager()

var _is_held := false


## One that was refused, as during a call, is asked for again the next time.
func hold(is_wanted: bool) -> void:
	if manager == null or is_wanted == _is_held:
		return
	if is_wanted:
		_is_held = manager.call(&"requestAudioFocus", null, STREAM_MUSIC, GAIN_TRANSIENT) == GRANTED
	else:
		_is_held = false
		manager.call(&"abandonAudioFocus", null)


static func _find_manager() -> Object:
	if not Engine.has_singleton(RUNTIME):
		return null
	var context: Object = Engine.get_singleton(RUNTIME).call(&"getApplicationContext")
	return null if context == null else context.call(&"getSystemService", "audio")
