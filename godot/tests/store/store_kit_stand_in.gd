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
## What StoreKit throws for any call.
var error := ""
## What it throws for `sync` alone, in the device's language.
var sync_error := ""
## Purchases that came while the game was closed. The plugin never finishes them, so each launch has them.
var unfinished := []:
	set(states):
		states.map(send_transaction)
var calls := []


func request_product_info(product_id: String) -> Signal:
	var info := {
		"error": "",
		"product_id": product_id,
		"display_name": "Full game",
		"description": "",
		"is_purchased": is_purchased,
		"currency_value": true,
		"currency_code": "USD",
		"currency_symbol": "$",
		"localized_price": PRICE,
	}
	var fault := error if product_id == "full_game" else "Product not found"
	product_info_received.emit.call_deferred(_thrown(fault) if fault else info)
	return product_info_received


func purchase_product(product_id: String, quantity := 1) -> Signal:
	calls.append(["purchase", product_id, quantity])
	if error:
		transaction_state_changed.emit.call_deferred(_thrown(error))
	return transaction_state_changed


func sync() -> Signal:
	calls.append(["sync"])
	is_purchased = is_purchased or (is_purchased_elsewhere and not error and not sync_error)
	synchronized.emit.call_deferred(error if error else sync_error)
	return synchronized


func send_transaction(state: int, product_id := "full_game"):
	transaction_state_changed.emit.call_deferred(
		{"error": "", "product_id": product_id, "transaction_state": state}
	)


# The plugin reads a key that only its own error is sure to have, so StoreKit's may come with no words.
func _thrown(fault: String) -> Dictionary:
	return {"error": fault if fault == "Product not found" else ""}
