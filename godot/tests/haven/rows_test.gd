extends HavenCase


func test_every_row_of_every_shop_says_what_its_thing_does():
	await enter_rich()
	game.deal(HavenDeal.Forge.new("boar_spear"))
	var tabs := {
		"smith": ["forge", "improve", "salvage"],
		"peddler": ["buy", "gear", "goods"],
		"teacher": [""],
		"stash": ["weapon"]
	}
	for place in tabs:
		var sheet := await visit(place)
		for tab in tabs[place]:
			sheet.turn_to(tab, 0)
			assert_false(shown_rows(sheet).is_empty(), tab)
			for row in shown_rows(sheet):
				var rule := _what_it_does(row.offer, "trait" if place == "teacher" else "material")
				assert_eq(rule in text_of(row), not row.offer.unknown, "%s %s" % [tab, row.offer.id])
		await leave()


func test_the_smith_and_the_gate_say_that_gear_survives_death():
	await enter_new()
	for place in ["smith", "gate"]:
		assert_has(text_of(await visit(place)), "survives")
		await leave()


func _what_it_does(offer: HavenOffer, cardless_kind: String) -> String:
	if offer.makes(HavenDeal.Restock.new()):
		return "brings out something else"
	var kind := cardless_kind if offer.card == null else offer.card.kind
	return Words.gist_of(offer.id, 1) if kind == "charm" else Words.rule_of(kind, offer.id)
