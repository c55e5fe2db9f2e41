class_name CharmNotes
extends VBoxContainer
## A charm's small print: its numbers, its third rank, its ability and its keywords.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_charm(BuildSamples.offer().cards[0], 1, 2)


## Its numbers go from one rank to another, which may be the same.
func show_charm(card: BuildView.CharmCard, first_rank: int, last_rank: int) -> void:
	Nodes.clear(self)
	Nodes.add_line(self, Words.charm_rule(card.id, first_rank, last_rank))
	if card.top_rank >= CharmSigns.MASTERY_RANK:
		var has_it := last_rank >= CharmSigns.MASTERY_RANK
		var line := tr("At rank 3: {rule}").format({"rule": Words.rule_of("mastery", card.id)})
		SignLine.add_to(
			self, Pips.FULL if has_it else Pips.EMPTY, line, &"AffixLabel" if has_it else &"DimLabel"
		)
	if not card.ability.is_empty():
		Nodes.add_line(self, ItemDetails.named_rule("ability", card.ability), &"BonusLabel")
	_tell_company(card)
	var keywords: Array[String] = card.gives.duplicate()
	for keyword in card.wants:
		if keyword not in keywords:
			keywords.append(keyword)
	for keyword in keywords:
		SignLine.add_to(
			self, Art.icon("keyword", keyword), ItemDetails.named_rule("keyword", keyword), &"DimLabel"
		)


func _tell_company(card: BuildView.CharmCard) -> void:
	if not card.lacks.is_empty():
		var lacks := {"keywords": Words.names_of("keyword", card.lacks)}
		var line := tr("It does little until something gives: {keywords}").format(lacks)
		Nodes.add_line(self, line, &"WarningLabel")
	if not card.works_with.is_empty():
		Nodes.add_line(self, CharmSigns.company(card), &"GoodLabel")
