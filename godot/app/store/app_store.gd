class_name AppStore
extends Store
## Apple's App Store, through the `GodotStoreKit2` of godot-storekit2.

## As the plugin's source numbers them; its README differs.
enum State { FAILED, REFUNDED, PENDING, DEFERRED, PURCHASED, RESTORED, EXPIRED, CANCELLED }

const CLASS := &"GodotStoreKit2"
## The plugin's own words, never translated, for a product that the store does not list.
const NOT_FOUND := "Product not found"

var _kit: RefCounted
## An answer asked for before a purchase can arrive after it.
var _was_just_bought := false
## No query tells of this, so it is remembered.
var _is_pending := false
## A cancelled sign-in and a dead network differ only in translated words, so a query tells them apart.
var _has_sync_failed := false


func _init(kit: RefCounted) -> void:
	_kit = kit
	kit.connect(&"product_info_received", _on_product_info)
	kit.connect(&"transaction_state_changed", _on_transaction)
	kit.connect(&"synchronized", _on_synchronized)


func refresh() -> void:
	_kit.call(&"request_product_info", PRODUCT)


func buy() -> void:
	_is_pending = false
	_kit.call(&"purchase_product", PRODUCT, 1)


func restore() -> void:
	_kit.call(&"sync")


func _on_product_info(info: Variant) -> void:
	var has_sync_failed := _has_sync_failed
	_has_sync_failed = false
	var error: String = field(info, "error", "")
	var is_ours: bool = field(info, "product_id", "") == PRODUCT
	if not error.is_empty() or not is_ours or not has_field(info, "is_purchased", TYPE_BOOL):
		failed.emit(Failure.NOT_SOLD if error == NOT_FOUND else Failure.UNREACHABLE)
		return
	priced.emit(field(info, "localized_price", ""))
	if field(info, "is_purchased", false) or _was_just_bought:
		_is_pending = false
		answered.emit(Standing.OWNED)
	elif has_sync_failed:
		failed.emit(Failure.NOT_RESTORED)
	else:
		answered.emit(Standing.PENDING if _is_pending else Standing.NOT_OWNED)


func _on_transaction(transaction: Variant) -> void:
	var product: String = field(transaction, "product_id", "")
	if product.is_empty():
		failed.emit(Failure.UNREACHABLE)
	if product != PRODUCT:
		return
	match field(transaction, "transaction_state", State.FAILED):
		State.PURCHASED, State.RESTORED:
			_was_just_bought = true
			_is_pending = false
			answered.emit(Standing.OWNED)
		State.PENDING, State.DEFERRED:
			_is_pending = true
			refresh()
		State.REFUNDED, State.EXPIRED:
			# The plugin leaves these unfinished, so an old refund can come again after a new purchase.
			_was_just_bought = false
			refresh()
		State.CANCELLED:
			failed.emit(Failure.CANCELLED)
		_:
			failed.emit(Failure.REFUSED)


func _on_synchronized(error: String) -> void:
	_has_sync_failed = not error.is_empty()
	refresh()
