class_name OfferSheet
extends Sheet
## One offer in full: what it is, what it costs, what is lacking, and the button that takes it.

signal deal_chosen(deal: Dictionary)
signal unlock_wanted

var offer: Offer


func _ready() -> void:
	if Nodes.runs_alone(self):
		Words.use(HavenDesk.sample_game())
		show_offer(Offer.of_entry("material", "old_iron"))


func show_offer(shown: Offer) -> void:
	offer = shown
	var has_card := not offer.card.is_empty()
	var denial: String = offer.quote.get("denial", "complete")
	title = offer.verb if has_card and not offer.verb.is_empty() else offer.title
	(%Icon as TextureRect).texture = offer.icon
	(%Icon as Control).visible = not has_card and offer.icon != null
	(%Details as Control).visible = has_card
	if has_card:
		(%Details as ItemDetails).show_card(offer.card, offer.rival)
	Nodes.clear(%Lines)
	for line in offer.lines:
		Nodes.add_line(%Lines, line[0], line[1])
	(%Cost as CostRow).show_quote(offer.quote, offer.gain)
	Nodes.write(%Lacking, "\n".join(offer.obstacles()))
	var act: Button = %Act
	act.text = tr("Full game") if denial == "needs_unlock" else offer.verb
	act.visible = denial != "complete"
	act.disabled = not denial in ["", "needs_unlock"]
	act.theme_type_variation = &"DangerButton" if offer.irreversible else &"PrimaryButton"
	first_focus = act if act.visible and not act.disabled and not offer.irreversible else %Back


## Stands a figure above the text, or none for "".
func show_figure(figure_id: String) -> void:
	var figure: FigurePortrait = %Figure
	figure.visible = not figure_id.is_empty()
	if figure.visible:
		figure.show_figure(figure_id)


func _on_act_pressed() -> void:
	if not is_open():
		return
	if offer.is_allowed():
		deal_chosen.emit(offer.quote.deal)
	else:
		unlock_wanted.emit()
