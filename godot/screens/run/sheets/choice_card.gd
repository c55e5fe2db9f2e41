class_name ChoiceCard
extends RefCounted
## Words one of a prop's choices on a card: its price, what it gives, and why it cannot be had.

const FLASK := preload("res://ui/icons/draught.png")
const REMEMBERED := preload("res://ui/icons/remembered.png")
const IS_REMEMBERED := "For what you did before"  # gettext


static func icon_of(choice_id: String) -> Texture2D:
	var look := Words.look_of("choice", choice_id)
	return load("res://icons/choice/%s.png" % (choice_id if look.is_empty() else look))


static func add_to(parent: Node, choice: CandleView.Choice) -> PickCard:
	var card := PickCard.add_to(parent, icon_of(choice.id), Words.name_of("choice", choice.id))
	if choice.refusal == CommandView.Refusal.SOLD:
		card.tags.hide()
		card.refuse(Words.reason(choice.refusal), &"DimLabel")
		return card
	add_price(card.tags, choice)
	if choice.gives_wax > 0:
		SignTag.add_to(card.tags, SignTag.WAX, Words.wax_change(choice.gives_wax), &"GoodLabel")
	card.tags.visible = card.tags.get_child_count() > 0
	if choice.is_remembered:
		SignLine.add_to(card.notes, REMEMBERED, Words.say(IS_REMEMBERED), &"RareLabel")
	Nodes.add_line(card.notes, rule_of(choice))
	for blessing in choice.blessings:
		if choice.blessings.size() == 1:
			Nodes.add_line(card.notes, Words.rule_of("blessing", blessing), &"GoodLabel")
		else:
			card.add_detail(Words.named_rule("blessing", blessing))
	if choice.refusal != CommandView.Refusal.NONE:
		card.refuse(Words.reason(choice.refusal))
	return card


## If it `is_short`, the signs alone say what is paid.
static func add_price(tags: Node, choice: CandleView.Choice, is_short := false) -> void:
	if choice.wax > 0:
		SignTag.add_to(tags, SignTag.WAX, Words.wax_change(-choice.wax), &"BadLabel")
	if choice.health > 0:
		var health := str(-choice.health) if is_short else Words.stat_line("health", -choice.health)
		SignTag.add_to(tags, SignTag.HEART, health, &"BadLabel")
	if choice.coin > 0:
		SignTag.add_to(tags, Chip.COIN, str(-choice.coin), &"BadLabel")
	if choice.draughts > 0:
		var draughts := str(-choice.draughts) if is_short else Words.draughts(-choice.draughts)
		SignTag.add_to(tags, FLASK, draughts, &"BadLabel")


## With the wax that it gives in this run's mode.
static func rule_of(choice: CandleView.Choice) -> String:
	var amended: Dictionary[String, String] = {}
	if choice.gives_wax > 0:
		amended["wax"] = str(choice.gives_wax)
	return Words.rule_of("choice", choice.id, amended)
