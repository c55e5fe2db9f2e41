extends TestCase

const SPEAR := 4
const FIRE_POT := 5
const STAFF := 6
const UNDERFOOT := 7

var sheet: BagSheet
var bag := Samples.bag()
var commands: Array[Array]


func before_each():
	sheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	sheet.refusal = _refusal
	commands = record(sheet.commanded)
	sheet.show_bag(bag)
	await sheet.opened


func test_one_tap_compares_and_a_second_in_the_same_place_equips():
	var place := sheet.slot_of(SPEAR).get_global_rect().get_center()
	await thumb.tap(place)
	await frames(3)
	assert_eq(commands, [])
	assert_has(_text(), "You give up\nWatch Sword: Sweeps")
	assert_has(_text(), "+16% damage")
	await thumb.tap(place)
	assert_eq(commands, [[RunCommand.Equip.new(SPEAR)]])


func test_another_class_weapon_says_so_and_is_not_equipped():
	await _tap_item(STAFF)
	await _tap_item(STAFF)
	assert_has(_text(), "Only the Emberwright can wield this.")
	assert_false(sheet.get_node("%Main").visible)
	assert_eq(commands, [])


func test_a_consumable_is_used_only_by_its_button():
	await _tap_item(FIRE_POT)
	await _tap_item(FIRE_POT)
	assert_eq(commands, [])
	await thumb.tap_control(sheet.get_node("%Main"))
	assert_eq(commands, [[RunCommand.Use.new(FIRE_POT)]])
	assert_false(sheet.is_open())


func test_salvage_asks_first():
	await _tap_item(SPEAR)
	await thumb.tap_control(sheet.get_node("%Salvage"))
	var confirm: ConfirmSheet = sheet.get_node("%Confirm")
	await confirm.opened
	assert_eq(commands, [])
	assert_has(_text(), "You get 3 Old Iron.")
	await thumb.tap_control(confirm.footer.get_node("Confirm"))
	assert_eq(commands, [[RunCommand.Salvage.new(SPEAR)]])


func test_a_full_bag_offers_a_swap():
	bag.places = 3
	bag.is_full = true
	sheet.show_bag(bag, UNDERFOOT)
	await frames(3)
	assert_has(_text(), "The bag is full.")
	await _tap_item(STAFF)
	await thumb.tap_control(sheet.get_node("%Swap"))
	assert_eq(commands, [[RunCommand.Swap.new(STAFF)]])


func test_quick_and_drop_are_offered_when_they_apply():
	bag.has_quick = false
	bag.underfoot = null
	sheet.show_bag(bag)
	await _tap_item(FIRE_POT)
	await thumb.tap_control(sheet.get_node("%Quick"))
	await thumb.tap_control(sheet.get_node("%Drop"))
	assert_eq(commands, [[RunCommand.Quick.new(FIRE_POT)], [RunCommand.Drop.new(FIRE_POT)]])


func test_a_thing_that_is_gone_is_no_longer_selected():
	await _tap_item(SPEAR)
	bag.carried = []
	sheet.show_bag(bag)
	assert_false(sheet.get_node("%Details").visible)
	assert_false(sheet.get_node("%Main").visible)


func test_the_build_tab_lists_charms_blessings_and_stats():
	await thumb.tap_control(sheet.get_node("%BuildTab"))
	for line in ["Glass Heart", "Vigour (2)", "+12% damage"]:
		assert_has(_text(), line)
	await frames(2)
	await thumb.tap_control(sheet.get_node("%Build").get_node("%Charms").get_child(0))
	assert_has(_text(), Words.charm_rule(BuildSamples.build().slotted[0].id, 2, 2))
	sheet.build = BuildView.Build.new
	sheet.show_build(bag)
	assert_has(_text(), "None yet. Each level offers one.")


func _tap_item(tag: int):
	await thumb.tap_control(sheet.slot_of(tag))
	await frames(3)


func _text() -> String:
	var labels := sheet.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(label): return label.text)
	)


func _refusal(command: RunCommand) -> CommandView.Refusal:
	if command is RunCommand.Equip and command.tag == STAFF:
		return CommandView.Refusal.OTHER_CLASS
	if command is RunCommand.Swap and bag.underfoot == null:
		return CommandView.Refusal.NO_SUCH_ITEM
	var suits: bool = (command is RunCommand.Use or command is RunCommand.Quick) == (command.tag == FIRE_POT)
	if suits or command is RunCommand.Drop or command is RunCommand.Swap:
		return CommandView.Refusal.NONE
	return CommandView.Refusal.WRONG_ITEM
