@abstract class_name Store
extends Node
## A phone's store, as far as the one product goes. Each call ends in `answered` or `failed`, or in
## silence; either signal may also come unasked, or twice.

@warning_ignore_start("unused_signal")
## The store's price, as it writes it for this player.
signal priced(price: String)
signal answered(standing: Standing)
## Says nothing of what is owned.
signal failed(failure: Failure)

enum Standing { NOT_OWNED, PENDING, OWNED }
enum Failure { CANCELLED, UNREACHABLE, NOT_SOLD, REFUSED, NOT_RESTORED }

const PRODUCT := "full_game"


## The adapter for the billing plugin in this build, or null.
static func find() -> Store:
	if Engine.has_singleton(PlayStore.SINGLETON) and ResourceLoader.exists(PlayStore.CLIENT):
		return PlayStore.new((load(PlayStore.CLIENT) as GDScript).new())
	if ClassDB.class_exists(AppStore.CLASS):
		return AppStore.new(ClassDB.instantiate(AppStore.CLASS))
	return null


## A field of a plugin's reply, or `otherwise` unless it is there and of the same type.
static func field(reply: Variant, key: String, otherwise: Variant) -> Variant:
	var value: Variant = _raw_field(reply, key)
	if value is PackedStringArray:
		value = Array(value)
	return value if typeof(value) == typeof(otherwise) else otherwise


## For a field whose absence must not be taken for false or empty.
static func has_field(reply: Variant, key: String, type: Variant.Type) -> bool:
	return typeof(_raw_field(reply, key)) == type


static func _raw_field(reply: Variant, key: String) -> Variant:
	return (reply as Dictionary).get(key) if reply is Dictionary else null


## Asks for the price and for what is owned. The player sees nothing of it.
@abstract func refresh() -> void

@abstract func buy() -> void

## Only at the player's wish, since it may ask them to sign in.
@abstract func restore() -> void
