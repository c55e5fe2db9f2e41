class_name Game
extends GameCalls
## The one script that touches the Rust library. Every other holds a `Game`, and so loads without it.

## A call could not be answered, which is a fault in the program. It has been logged as an error too.
signal failed(call_name: String, cause: String)

const NATIVE := &"NativeGame"
const NO_LIBRARY := """The game's rules are in a library, and this copy has none yet.

Without Rust: open the project in the workshop kit, which holds the library. See docs/workshop.md.

With Rust: close Godot, and run
cargo xtask edit

Until then, F6 runs any screen on sample data."""
## Named by its path alone, since no export holds it.
const RECORDING := "res://bridge/recording/recorded_library.gd"

## Why no call can succeed, or "".
var library_fault := ""

var _native: Object


## `native` answers in place of a new game of the library's. `fingerprint` is that of the declarations which
## the scripts were written from.
func _init(native: Object = null, fingerprint := Core.FINGERPRINT) -> void:
	if native != null:
		_native = native
	elif not ClassDB.class_exists(NATIVE):
		library_fault = NO_LIBRARY
	elif OS.is_debug_build() and not _library_fits(fingerprint):
		library_fault = "The Rust library and bridge/generated differ. Run `cargo xtask bindings`, then build."
	else:
		_native = ClassDB.instantiate(NATIVE)


## A new profile on the game's own content, kept in memory alone, for a scene that runs by itself.
## With no library it is a recording of one.
static func sample(is_demo := false) -> Game:
	var game := Game.new()
	if not ClassDB.class_exists(NATIVE):
		game = Game.new((load(RECORDING) as GDScript).new())
	if not game.open("", is_demo, 1):
		push_error("\n".join(game.content_faults()))
	return game


## A random one that a short seed code can hold.
func fresh_seed() -> int:
	return short_seed(randi() << 31 ^ randi())


## A game with the same content and no saves, whose views show a replay.
func spectator() -> Game:
	var native: Object = _native.call(&"spectator")
	return Game.new(native)


# Views cross by position, so scripts written for other declarations would read them wrongly in silence.
func _library_fits(fingerprint: String) -> bool:
	var can_tell := ClassDB.class_has_method(NATIVE, &"fingerprint")
	return not can_tell or ClassDB.class_call_static(NATIVE, &"fingerprint") == fingerprint


func _ask(call_name: String, arguments: Array, on_failure: Variant) -> Variant:
	var answer: Variant = _native.call(&"ask", call_name, arguments) if _native else StringName(library_fault)
	if answer is not StringName:
		return answer
	push_error("Game.%s failed: %s" % [call_name, answer])
	failed.emit(call_name, str(answer))
	return on_failure
