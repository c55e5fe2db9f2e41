extends TestCase

var play: PlayStandIn
var unlock: Unlock
var account := []
var changes: Array[Array]


func test_bought_is_granted_acknowledged_and_kept():
	await _launch()
	assert_eq([unlock.is_owned, unlock.state().price], [false, PlayStandIn.PRICE])
	await _buy(0)
	assert_eq(changes, [[true]])
	assert_true(account[0].is_acknowledged)
	await seconds(PlayStore.FIRST_RETRY_SECONDS + 1.0)
	assert_eq(play.calls, ["details", "purchase", "acknowledge"], "nothing is retried")
	await _launch({"connect_code": 2})
	assert_true(unlock.is_owned)


func test_cancelled_grants_nothing_and_is_no_error():
	await _launch()
	await _buy(1)
	assert_eq(
		[unlock.is_owned, unlock.state().note, unlock.state().is_busy], [false, Unlock.Note.NONE, false]
	)


func test_a_refused_purchase_is_still_told_after_the_resume_that_follows():
	await _launch()
	await _buy(3)
	await _resume()
	assert_eq([unlock.is_owned, unlock.state().note], [false, Unlock.Note.REFUSED])


func test_pending_waits_and_is_granted_when_paid_while_closed():
	await _launch()
	await _buy(0, 2)
	await _resume()
	assert_eq([unlock.is_owned, unlock.state().note], [false, Unlock.Note.PENDING])
	assert_eq(play.calls.count("acknowledge"), 0)
	account[0].purchase_state = 1
	await _launch()
	assert_eq([unlock.is_owned, account[0].is_acknowledged], [true, true])


func test_already_owned_is_looked_up_and_granted():
	await _launch()
	account.append(PlayStandIn.purchase_in(1))
	await _buy(7)
	assert_true(unlock.is_owned)


func test_no_failure_revokes():
	await _launch()
	await _buy(0)
	account.clear()
	for code in [-3, -2, -1, 2, 3, 4, 5, 6, 12]:
		for step in ["connect_code", "details_code", "list_code"]:
			await _launch({step: code})
			assert_true(unlock.is_owned, "%s %d" % [step, code])
	await _launch({"is_sold": false})
	assert_true(unlock.is_owned)


func test_offline_says_so_buys_nothing_and_recovers():
	await _launch({"details_code": 12})
	unlock.buy()
	await frames(2)
	assert_eq([unlock.state().note, play.calls.count("purchase")], [Unlock.Note.UNREACHABLE, 0])
	play.details_code = 0
	unlock.buy()
	await frames(2)
	assert_eq([unlock.state().note, unlock.state().price], [Unlock.Note.NONE, PlayStandIn.PRICE])
	assert_eq(play.calls.count("purchase"), 0, "the price is seen first")


func test_a_dropped_connection_fails_the_purchase_and_is_made_again():
	await _launch()
	play.connect_code = 2
	play.drop_connection()
	unlock.buy()
	assert_eq([unlock.state().note, unlock.state().is_busy], [Unlock.Note.UNREACHABLE, false])
	await frames(2)
	play.connect_code = 0
	await _buy(0)
	assert_true(play.get_connection_state() == 2 and account[0].is_acknowledged)


func test_it_connects_though_the_client_says_it_is_ready_and_hears_why_it_cannot():
	await _launch({"connect_code": 3})
	assert_eq([play.connections_started, play.calls, unlock.state().note], [1, [], Unlock.Note.REFUSED])
	play.connect_code = 0
	unlock.refresh()
	await _resume()
	assert_eq([play.connections_started, play.calls], [2, ["details"]], "once, though asked twice")
	assert_eq(unlock.state().price, PlayStandIn.PRICE)


func test_a_connection_that_the_library_is_making_by_itself_is_not_waited_for():
	await _launch()
	play.begin_reconnecting()
	unlock.ask()
	await frames(2)
	assert_eq(
		[play.connections_started, unlock.state().is_busy, unlock.state().note], [1, false, Unlock.Note.NONE]
	)


func test_a_store_that_never_answers_does_not_hold_the_offer():
	await _launch({"is_silent": true})
	unlock.restore()
	assert_true(unlock.state().is_busy)
	await seconds(Unlock.PATIENCE_SECONDS + 0.5)
	assert_eq([unlock.state().note, unlock.state().is_busy], [Unlock.Note.UNREACHABLE, false])


func test_a_failed_acknowledgement_is_retried_in_time_on_resume_and_at_launch():
	await _launch({"acknowledge_code": 12})
	await _buy(0)
	assert_eq([unlock.is_owned, play.calls.count("acknowledge")], [true, 1])
	await seconds(PlayStore.FIRST_RETRY_SECONDS + 0.5)
	assert_eq(play.calls.count("acknowledge"), 2)
	await _resume()
	assert_eq([play.calls.count("acknowledge"), account[0].is_acknowledged], [3, false])
	await _launch()
	assert_true(account[0].is_acknowledged)


func test_a_reinstall_is_unlocked_unasked_or_by_restore():
	await _launch()
	unlock.restore()
	await frames(2)
	assert_eq(unlock.state().note, Unlock.Note.NOTHING_TO_RESTORE)
	account.append(PlayStandIn.purchase_in(1).merged({"is_acknowledged": true}, true))
	unlock.restore()
	await frames(2)
	assert_true(unlock.is_owned)
	DirAccess.remove_absolute(data_dir.path_join(Unlock.FILE))
	await _launch()
	assert_eq([changes, play.calls.count("acknowledge")], [[[true]], 0])


func test_a_refund_revokes_and_stays_revoked_offline():
	await _launch()
	await _buy(0)
	account.assign([PlayStandIn.purchase_in(1, "another_product")])
	await _launch()
	assert_eq([changes, play.calls.count("acknowledge")], [[[false]], 0])
	await _launch({"connect_code": 2})
	assert_false(unlock.is_owned)


func test_duplicate_and_late_replies_change_nothing():
	await _launch()
	unlock.buy()
	unlock.buy()
	play.end_purchase(0)
	play.on_purchase_updated.emit.call_deferred(PlayStandIn.result(0, {"purchases": account}))
	await frames(2)
	for stale in [[], [PlayStandIn.purchase_in(2)]]:
		play.query_purchases_response.emit(PlayStandIn.result(0, {"purchases": stale}))
	assert_eq([changes, play.calls], [[[true]], ["details", "purchase", "acknowledge"]])


func test_malformed_replies_neither_grant_nor_revoke():
	var replies := [{}, {"response_code": "0", "purchases": []}, {"response_code": 0}]
	var ours := PackedStringArray([Store.PRODUCT])
	for list in [null, 3, [null], [{}], [{"product_ids": ours}], [{"product_ids": 1, "purchase_state": 1}]]:
		replies.append({"response_code": 0, "purchases": list, "product_details": list})
	for is_owned in [false, true]:
		account.assign([PlayStandIn.purchase_in(1)] if is_owned else [])
		await _launch()
		for by in ["query_purchases_response", "on_purchase_updated", "query_product_details_response"]:
			for reply in replies:
				play.emit_signal(by, reply)
				assert_eq(unlock.is_owned, is_owned, "%s %s" % [by, reply])
		await frames(2)
	var unpriced := {"product_id": Store.PRODUCT, "one_time_purchase_offer_details_list": null}
	play.query_product_details_response.emit(PlayStandIn.result(0, {"product_details": [unpriced]}))
	assert_eq(unlock.state().price, PlayStandIn.PRICE)


func test_a_damaged_cache_with_no_copy_is_a_demo_until_the_store_mends_it():
	account.append(PlayStandIn.purchase_in(1))
	for text in ["", '{"owned": tr', "[]", '{"owned": "yes"}']:
		DirAccess.remove_absolute(data_dir.path_join(Unlock.FILE + ".good"))
		FileAccess.open(data_dir.path_join(Unlock.FILE), FileAccess.WRITE).store_string(text)
		await _launch()
		assert_eq(changes, [[true]], text)


func test_a_cache_that_cannot_be_written_still_grants_and_is_written_later():
	var obstacle := data_dir.path_join(Unlock.FILE + ".new")
	DirAccess.make_dir_absolute(obstacle)
	await _launch()
	await _buy(0)
	assert_true(unlock.is_owned)
	DirAccess.remove_absolute(obstacle)
	await _resume()
	await _launch({"connect_code": 2})
	assert_true(unlock.is_owned)


func _launch(conditions := {}):
	if unlock != null:
		unlock.free()
	play = PlayStandIn.new()
	play.purchases = account
	for key in conditions:
		play.set(key, conditions[key])
	unlock = Unlock.new(data_dir, PlayStore.new(play))
	add_child(unlock)
	changes = record(unlock.ownership_changed)
	await _resume()


func _resume():
	unlock.refresh()
	await frames(2)


func _buy(code: int, state := 1):
	unlock.buy()
	assert_eq([play.calls.back(), unlock.state().is_busy], ["purchase", true])
	play.end_purchase(code, state)
	await frames(2)
