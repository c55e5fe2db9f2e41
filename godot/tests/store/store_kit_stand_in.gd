class_name StoreKitStandIn
extends RefCounted
## The App Store behind the plugin's `GodotStoreKit2`: its signals, methods and payloads. Replies come later.

signal transaction_state_changed(transaction: Dictionary)
signal product_info_received(info: Dictionary)
signal synchronized(error: String)

const PRICE := "$4.99"

var is_purchased := false
## The account has the purchase, but this device learns of it only by `sync`.
var is_purchased_elsewhere := false
var error := ""
var calls := []


func request_product_info(product_id: String) -> Signal:
	var info := {
		"error": "",
		"product_id": product_id,
		"display_name": "Full game",
		"description": "",
		"is_purchased": is_purchased,
		"currency_value": 4.99,
		"currency_code": "USD",
		"currency_symbol": "$",
		"localized_price": PRICE,
	}
	var fault := error if product_id == "full_game" else "Product not found"
	product_info_received.emit.call_deferred({"error": fault} if fault else info)
	return product_info_received


func purchase_product(product_id: String, quantity := 1) -> Signal:
	calls.append(["purchase", product_id, quantity])
	if error:
		transaction_state_changed.emit.call_deferred({"error": error})
	return transaction_state_changed


func sync() -> Signal:
	calls.append(["sync"])
	is_purchased = is_purchased or (is_purchased_elsewhere and not error)
	synchronized.emit.call_deferred(error)
	return synchronized


func send_transaction(state: int, product_id := "full_game"):
	transaction_state_changed.emit.call_deferred(
		{"error": "", "product_id": product_id, "transaction_state": state}
	)
