class_name PlayStore
extends Store
## Google Play, through the `BillingClient` of godot-google-play-billing.

const SINGLETON := "GodotGooglePlayBilling"
const CLIENT := "res://addons/GodotGooglePlayBilling/BillingClient.gd"

const IN_APP := 0
const DISCONNECTED := 0
const CONNECTING := 1
const CONNECTED := 2
const STATE_PURCHASED := 1
const STATE_PENDING := 2
const CODE_OK := 0
const CODE_ALREADY_OWNED := 7
const CODE_MISSING := -100
## Any other code is `UNREACHABLE`.
const FAILURES: Dictionary[int, Failure] = {
	1: Failure.CANCELLED,
	3: Failure.REFUSED,
	4: Failure.NOT_SOLD,
	5: Failure.REFUSED,
	6: Failure.REFUSED,
	8: Failure.REFUSED,
	-2: Failure.REFUSED,
}
const FIRST_RETRY_SECONDS := 5.0
const LONGEST_RETRY_SECONDS := 300.0

var _client: Node
## Why the last query for the product failed, or null. Play lists purchases from a cache that may be
## empty when it is offline, so an empty list is believed only when this is null.
var _doubt: Variant = Failure.UNREACHABLE
## A list asked for before a purchase can arrive after it.
var _was_just_bought := false
## The library also connects by itself, and no signal tells of that.
var _awaits_connection := false
var _tokens_sent: Array[String] = []
## Runs until Play has taken an acknowledgement: it refunds a purchase that goes three days without one.
var _retry := Timer.new()


func _init(client: Node) -> void:
	_client = client
	add_child(client)
	_retry.timeout.connect(_on_retry_due)
	add_child(_retry)
	client.connect(&"connected", _on_connected)
	client.connect(&"disconnected", failed.emit.bind(Failure.UNREACHABLE))
	client.connect(&"connect_error", _on_connect_error)
	client.connect(&"query_product_details_response", _on_product_details)
	client.connect(&"query_purchases_response", _on_purchases_listed)
	client.connect(&"on_purchase_updated", _on_purchase_updated)
	client.connect(&"acknowledge_purchase_response", _on_acknowledged)


func refresh() -> void:
	_tokens_sent.clear()
	# Not `is_ready`, which is always true of a client that reconnects by itself, as the plugin's does.
	var connection: int = _client.call(&"get_connection_state")
	if connection == DISCONNECTED:
		_awaits_connection = true
		_client.call(&"start_connection")
	elif not (connection == CONNECTING and _awaits_connection):
		_ask_for_product()


func buy() -> void:
	var launch: Variant = _client.call(&"purchase", PRODUCT)
	if _code(launch) != CODE_OK:
		_on_purchase_updated(launch)
	if _client.call(&"get_connection_state") != CONNECTED:
		refresh()


func restore() -> void:
	refresh()


func _code(reply: Variant) -> int:
	return field(reply, "response_code", CODE_MISSING)


func _failure(code: int) -> Failure:
	return FAILURES.get(code, Failure.UNREACHABLE)


func _ask_for_product() -> void:
	_client.call(&"query_product_details", PackedStringArray([PRODUCT]), IN_APP)


func _on_connected() -> void:
	_awaits_connection = false
	_ask_for_product()


func _on_connect_error(code: int, _message: String) -> void:
	_awaits_connection = false
	failed.emit(_failure(code))


func _on_product_details(reply: Variant) -> void:
	_doubt = Failure.NOT_SOLD if _code(reply) == CODE_OK else _failure(_code(reply))
	for product: Variant in field(reply, "product_details", []):
		var offers: Array = field(product, "one_time_purchase_offer_details_list", [])
		var price: String = "" if offers.is_empty() else field(offers[0], "formatted_price", "")
		if field(product, "product_id", "") == PRODUCT and not price.is_empty():
			_doubt = null
			priced.emit(price)
	_client.call(&"query_purchases", IN_APP)


func _on_purchases_listed(reply: Variant) -> void:
	var purchases: Array = field(reply, "purchases", [])
	if _code(reply) != CODE_OK or not has_field(reply, "purchases", TYPE_ARRAY):
		failed.emit(_failure(_code(reply)))
	elif not _take(purchases):
		if _doubt != null:
			failed.emit(_doubt)
		elif purchases.all(_is_for_another_product):
			answered.emit(Standing.OWNED if _was_just_bought else Standing.NOT_OWNED)
		else:
			failed.emit(Failure.UNREACHABLE)


func _on_purchase_updated(reply: Variant) -> void:
	var purchases: Array = field(reply, "purchases", [])
	if _code(reply) == CODE_OK and _take(purchases):
		_was_just_bought = _was_just_bought or purchases.any(_is_in_state.bind(STATE_PURCHASED))
	elif _code(reply) in [CODE_OK, CODE_ALREADY_OWNED]:
		refresh()
	else:
		failed.emit(_failure(_code(reply)))


## Answers, and returns true, if the product is among these as paid for or pending.
func _take(purchases: Array) -> bool:
	var paid := purchases.filter(_is_in_state.bind(STATE_PURCHASED))
	if paid.is_empty() and not purchases.any(_is_in_state.bind(STATE_PENDING)):
		return false
	answered.emit(Standing.OWNED if _was_just_bought or not paid.is_empty() else Standing.PENDING)
	if paid.all(field.bind("is_acknowledged", false)) and not paid.is_empty():
		_retry.stop()
	for purchase: Dictionary in paid:
		var token: String = field(purchase, "purchase_token", "")
		if not (field(purchase, "is_acknowledged", false) or token.is_empty() or token in _tokens_sent):
			_tokens_sent.append(token)
			_retry.start(FIRST_RETRY_SECONDS if _retry.is_stopped() else _retry.wait_time)
			_client.call(&"acknowledge_purchase", token)
	return true


func _is_in_state(purchase: Variant, state: int) -> bool:
	return PRODUCT in field(purchase, "product_ids", []) and field(purchase, "purchase_state", 0) == state


func _is_for_another_product(purchase: Variant) -> bool:
	var products: Array = field(purchase, "product_ids", [])
	return not products.is_empty() and PRODUCT not in products


func _on_acknowledged(reply: Variant) -> void:
	if _code(reply) == CODE_OK:
		_retry.stop()


func _on_retry_due() -> void:
	_retry.start(minf(_retry.wait_time * 2.0, LONGEST_RETRY_SECONDS))
	refresh()
