class_name OfferSheet
extends Sheet
## One offer in full: what it is, what it costs, what is lacking, and the button that takes it.

signal deal_chosen(deal: HavenDeal)
signal unlock_wanted

var offer: HavenOffer

@onready var anvil: Anvil = %Anvil


func _ready() -> void:
	lasting = %Act
	if Nodes.runs_alone(self):
		show_offer(HavenOffer.of_entry("material", RecordSamples.MATERIAL))


func show_offer(shown: HavenOffer) -> void:
	offer = shown
	var has_card := offer.card != null
	title = offer.verb if has_card and not offer.verb.is_empty() else offer.title
	_show_picture()
	(%Details as Control).visible = has_card
	if has_card:
		(%Details as ItemDetails).show_card(offer.card)
		if offer.ripens:
			(%Details as ItemDetails).show_next_rank(offer.card)
		if offer.is_allowed() and not offer.quote.cost.is_empty():
			(%Details as ItemDetails).explain_mark(Marks.AFFORDABLE)
	(%Lock as LockPanel).show_lock(offer.lock)
	Nodes.clear(%Lines)
	for line in offer.lines:
		Nodes.add_line(%Lines, line.text, line.style)
	Nodes.write(%Promise, offer.promise)
	(%Cost as CostRow).show_quote(offer.quote)
	(%Price as Control).visible = (%Cost as Control).visible
	Nodes.write(%Lacking, "\n".join(offer.obstacles()))
	var act: Button = %Act
	act.text = tr("Full game") if offer.needs_unlock() else offer.verb
	act.visible = offer.has_deal()
	act.disabled = not (offer.is_allowed() or offer.needs_unlock())
	act.theme_type_variation = &"DangerButton" if offer.irreversible else &"PrimaryButton"
	first_focus = act if act.visible and not act.disabled and not offer.irreversible else %Back


func _show_picture() -> void:
	var showcase: Showcase = %Showcase
	if not offer.figure.is_empty():
		showcase.show_figure(offer.figure)
	elif not offer.prop.is_empty():
		showcase.show_prop(offer.prop)
	elif offer.picture != null:
		showcase.show_picture(offer.picture)
	else:
		showcase.show_icon(offer.icon if offer.card == null else null)
	anvil.visible = offer.smithing != null
	if anvil.visible:
		anvil.show_work(offer.icon, offer.smithing.number, offer.smithing.caption)


func _on_act_pressed() -> void:
	if not is_open():
		return
	if offer.is_allowed():
		deal_chosen.emit(offer.quote.deal)
	else:
		unlock_wanted.emit()
