class_name PlayStandIn
extends Node
## Google Play behind the plugin's `BillingClient`: its signals, methods and payloads. Replies come later.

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

var _is_connected := false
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
	_is_connected = connect_code == 0
	if _is_connected:
		connected.emit.call_deferred()
	else:
		connect_error.emit.call_deferred(connect_code, "")


func is_ready() -> bool:
	return _is_connected


func query_product_details(product_list: PackedStringArray, product_type: int) -> void:
	calls.append("details")
	var offer := {"formatted_price": PRICE, "price_amount_micros": 4990000, "price_currency_code": "EUR"}
	var product := {"product_id": "full_game", "one_time_purchase_offer_details_list": [offer]}
	var is_found := is_sold and product_type == 0 and "full_game" in product_list
	_has_details = _has_details or (is_found and details_code == 0)
	var found := {"product_details": [product] if is_found else [], "unfetched_products": []}
	_reply(query_product_details_response, result(details_code, found))


func query_purchases(product_type: int, _include_suspended_subs := false) -> void:
	_reply(query_purchases_response, result(list_code, {"purchases": purchases if product_type == 0 else []}))


func purchase(
	_product_id: String, _option_id := "", _offer_id := "", _is_personalized := false
) -> Dictionary:
	calls.append("purchase")
	return result(-1 if not _is_connected else 0 if _has_details else 5)


func acknowledge_purchase(purchase_token: String):
	calls.append("acknowledge")
	for each in purchases:
		if each.purchase_token == purchase_token and each.purchase_state == 1 and acknowledge_code == 0:
			each.is_acknowledged = true
	_reply(acknowledge_purchase_response, result(acknowledge_code).merged({"token": purchase_token}))


## The player is done with the store's sheet.
func end_purchase(code: int, state := 1):
	if code == 0:
		purchases.assign([purchase_in(state)])
	_reply(on_purchase_updated, result(code, {"purchases": purchases}))


func drop_connection():
	_is_connected = false
	disconnected.emit()


func _reply(by: Signal, response: Dictionary):
	if not is_silent:
		by.emit.call_deferred(response)
