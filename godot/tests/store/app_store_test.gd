extends TestCase

# Numbers, not the adapter's names for them, so that a wrong name fails.
const FAILED := 0
const REFUNDED := 1
const PENDING := 2
const PURCHASED := 4
const CANCELLED := 7
const OFFLINE := "The Internet connection appears to be offline."

var kit: StoreKitStandIn
var unlock: Unlock
var changes: Array[Array]


func test_bought_is_granted_and_kept_offline():
	await _launch()
	assert_eq([unlock.is_owned, unlock.state().price], [false, StoreKitStandIn.PRICE])
	await _buy(PURCHASED)
	assert_eq([changes, kit.calls], [[[true]], [["purchase", "full_game", 1]]], "and it never syncs unasked")
	for error in [OFFLINE, "Product not found"]:
		await _launch({"error": error})
		assert_true(unlock.is_owned, error)


func test_cancelled_is_no_error_and_failed_is():
	await _launch()
	await _buy(CANCELLED)
	assert_eq(
		[unlock.is_owned, unlock.state().note, unlock.state().is_busy], [false, Unlock.Note.NONE, false]
	)
	await _buy(FAILED)
	assert_eq([unlock.is_owned, unlock.state().note], [false, Unlock.Note.REFUSED])


func test_pending_waits_and_is_granted_when_paid_while_closed():
	await _launch()
	await _buy(PENDING)
	unlock.refresh()
	await frames(2)
	assert_eq([unlock.is_owned, unlock.state().note], [false, Unlock.Note.PENDING])
	await _launch({"is_purchased": true})
	assert_eq(changes, [[true]])


func test_already_owned_is_granted_at_launch_and_not_sold_again():
	await _launch({"is_purchased": true})
	unlock.buy()
	assert_eq([unlock.is_owned, kit.calls], [true, []])


func test_offline_is_told_for_a_purchase_and_a_restore():
	await _launch()
	kit.error = OFFLINE
	for errand in [unlock.buy, unlock.restore]:
		errand.call()
		assert_eq(unlock.state().note, Unlock.Note.NONE)
		await frames(2)
		assert_eq([unlock.state().note, unlock.state().is_busy], [Unlock.Note.UNREACHABLE, false])
	await _launch({"error": "Product not found"})
	assert_eq(unlock.state().note, Unlock.Note.NOT_SOLD)


func test_restore_after_a_reinstall_syncs_and_then_asks():
	await _launch()
	unlock.restore()
	await frames(2)
	assert_eq(unlock.state().note, Unlock.Note.NOTHING_TO_RESTORE)
	kit.is_purchased_elsewhere = true
	unlock.restore()
	await frames(2)
	assert_eq([changes, kit.calls], [[[true]], [["sync"], ["sync"]]])


func test_a_cancelled_sign_in_is_not_called_an_unreachable_store():
	await _launch({"sync_error": "Solicitud cancelada", "is_purchased_elsewhere": true})
	unlock.restore()
	await frames(2)
	assert_eq([unlock.state().note, unlock.state().is_busy, changes], [Unlock.Note.NOT_RESTORED, false, []])
	unlock.refresh()
	await frames(2)
	assert_eq(unlock.state().note, Unlock.Note.NOT_RESTORED, "after the resume that follows")
	kit.is_purchased = true
	unlock.restore()
	await frames(2)
	assert_true(unlock.is_owned, "what the device knows needs no sign-in")


func test_an_unfinished_purchase_is_granted_offline():
	await _launch({"error": OFFLINE, "unfinished": [PURCHASED]})
	assert_eq(changes, [[true]])


func test_a_refund_revokes_while_open_or_closed():
	await _launch()
	await _buy(PURCHASED)
	kit.is_purchased = false
	kit.send_transaction(REFUNDED)
	await frames(2)
	assert_eq(changes, [[true], [false]])
	await _buy(PURCHASED)
	await _launch()
	assert_eq(changes, [[false]])


func test_duplicate_late_and_replayed_replies_change_nothing():
	await _launch()
	await _buy(PURCHASED)
	kit.send_transaction(PURCHASED)
	kit.is_purchased = false
	unlock.refresh()
	await frames(2)
	kit.is_purchased = true
	kit.send_transaction(REFUNDED)
	await frames(2)
	assert_eq(changes, [[true]])


func test_malformed_replies_neither_grant_nor_revoke():
	var replies := [
		{},
		{"error": null},
		{"error": "", "product_id": "full_game"},
		{"error": "", "product_id": "full_game", "is_purchased": "true", "transaction_state": "4"},
		{"error": "", "product_id": "full_game", "is_purchased": null, "transaction_state": 99},
		{"error": "", "product_id": "other", "is_purchased": true, "transaction_state": PURCHASED},
		{"error": "", "product_id": "other", "is_purchased": false, "transaction_state": REFUNDED},
	]
	for is_owned in [false, true]:
		await _launch({"is_purchased": is_owned})
		for reply in replies:
			for by in [kit.product_info_received, kit.transaction_state_changed]:
				by.emit(reply)
				assert_eq(unlock.is_owned, is_owned, str(reply))


func _launch(conditions := {}):
	if unlock != null:
		unlock.free()
	kit = StoreKitStandIn.new()
	for key in conditions:
		kit.set(key, conditions[key])
	unlock = Unlock.new(data_dir, AppStore.new(kit))
	add_child(unlock)
	changes = record(unlock.ownership_changed)
	unlock.refresh()
	await frames(2)


func _buy(state: int):
	unlock.buy()
	assert_true(unlock.state().is_busy)
	kit.is_purchased = state == PURCHASED
	kit.send_transaction(state)
	await frames(2)
