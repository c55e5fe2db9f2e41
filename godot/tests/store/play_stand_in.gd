class_name PlayStandIn
extends Node
## Google Play behind the plugin's `BillingClient`: its signals, methods and payloads. Replies come later.
## As in plugin 3.3.0, a query made with no connection makes one, and no signal tells of that.

signal connected
signal disconnected
signal connect_error(response_code: int, debug_message: String)
signal query_product_details_response(response: Dictionary)
signal query_purchases_response(response: Dictionary)
signal on_purchase_updated(response: Dictionary)
signal acknowledge_purchase_response(response: Dictionary)

const PRICE := "4,99 €"

## What the player's account holds. It outlives the app.
var purchases := []
var connect_code := 0
var details_code := 0
var list_code := 0
var acknowledge_code := 0
var is_sold := true
var is_silent := false
var calls := []
var connections_started := 0

## As `BillingClient.ConnectionState`.
var _connection := 0
var _has_details := false


static func purchase_in(state: int, product := Store.PRODUCT) -> Dictionary:
	return {
		"order_id": "GPA.0000" if state == 1 else null,
		"purchase_token": "token-of-" + product,
		"package_name": "org.example.game",
		"purchase_state": state,
		"purchase_time": 1,
		"original_json": "{}",
		"is_acknowledged": false,
		"is_auto_renewing": false,
		"quantity": 1,
		"signature": "",
		"product_ids": PackedStringArray([product]),
	}


static func result(code: int, on_success := {}) -> Dictionary:
	return {"response_code": code, "debug_message": ""}.merged(
		on_success.duplicate(true) if code == 0 else {}
	)


func start_connection() -> void:
	connections_started += 1
	if _connection == 1:
		connect_error.emit.call_deferred(5, "Client is already in the process of connecting.")
	elif _connection == 2:
		connected.emit.call_deferred()
	else:
		_connection = 1
		_finish_connecting.call_deferred()


func is_ready() -> bool:
	return true


func get_connection_state() -> int:
	return _connection


func query_product_details(product_list: PackedStringArray, product_type: int) -> void:
	calls.append("details")
	var offer := {"formatted_price": PRICE, "price_amount_micros": 4990000, "price_currency_code": "EUR"}
	var product := {"product_id": "full_game", "one_time_purchase_offer_details_list": [offer]}
	var is_found := is_sold and product_type == 0 and "full_game" in product_list
	var code := details_code if _reconnects() else -1
	_has_details = is_found if code == 0 else _has_details
	var found := {"product_details": [product] if is_found else [], "unfetched_products": []}
	_reply(query_product_details_response, result(code, found))


func query_purchases(product_type: int, _include_suspended_subs := false) -> void:
	var code := list_code if _reconnects() else -1
	_reply(query_purchases_response, result(code, {"purchases": purchases if product_type == 0 else []}))


func purchase(
	_product_id: String, _option_id := "", _offer_id := "", _is_personalized := false
) -> Dictionary:
	calls.append("purchase")
	if not _has_details:
		return result(5)
	if not _reconnects():
		# The library tells its listener too.
		_reply(on_purchase_updated, result(-1))
		return result(-1)
	return result(0)


func acknowledge_purchase(purchase_token: String):
	calls.append("acknowledge")
	var code := acknowledge_code if _reconnects() else -1
	for each in purchases:
		if each.purchase_token == purchase_token and each.purchase_state == 1 and code == 0:
			each.is_acknowledged = true
	_reply(acknowledge_purchase_response, result(code).merged({"token": purchase_token}))


## The player is done with the store's sheet.
func end_purchase(code: int, state := 1):
	if code == 0:
		purchases.assign([purchase_in(state)])
	_reply(on_purchase_updated, result(code, {"purchases": purchases}))


func drop_connection():
	_connection = 0
	disconnected.emit()


## As the library does when it has lost Play.
func begin_reconnecting():
	_connection = 1


func _reconnects() -> bool:
	if connect_code == 0:
		_connection = 2
	return _connection == 2


func _finish_connecting():
	if _reconnects():
		connected.emit()
	else:
		_connection = 0
		connect_error.emit(connect_code, "")


func _reply(by: Signal, response: Dictionary):
	if not is_silent:
		by.emit.call_deferred(response)
