class_name OfferRow
extends MarginContainer
## An offer in a list. Its button lies behind its text, so the row grows when the text wraps.

signal chosen(offer: HavenOffer)

const SILHOUETTE := preload("res://screens/widgets/silhouette.tres")
const TICK := preload("res://ui/icons/check.png")
const LOCK := preload("res://ui/icons/lock.png")
const NOTE_ROOM := 120.0

var offer: HavenOffer


func show_offer(shown: HavenOffer) -> void:
	offer = shown
	var icon: TextureRect = %Icon
	icon.texture = offer.icon
	icon.material = SILHOUETTE if offer.unknown else null
	(icon.get_node(^"Frame") as Control).theme_type_variation = _socket()
	(%Badge as TextureRect).texture = offer.badge
	(%Badge as Control).visible = offer.badge != null
	_write(%Title, offer.title, &"DimLabel" if offer.unknown or offer.locked else offer.title_style)
	_write(%Does, "" if offer.unknown else offer.does, &"")
	_write(%Note, offer.note, offer.note_style)
	# The price drops below a note that would be left too little room beside it.
	(%Note as Control).custom_minimum_size.x = maxf(
		ThemeFonts.widest_word(offer.note, &"Label"),
		minf(ThemeFonts.width_of(offer.note, &"Label"), NOTE_ROOM)
	)
	(%Cost as CostRow).show_quote(offer.quote)
	(%Mark as TextureRect).texture = _mark()
	icon.self_modulate = Colours.of.tint_locked if offer.locked else Color.WHITE
	(%Button as Button).disabled = offer.unknown
	(%Button as Button).accessibility_name = offer.title


func _mark() -> Texture2D:
	if offer.ticked:
		return TICK
	if offer.locked:
		return LOCK
	if not offer.is_allowed():
		return null
	return Marks.of_card(offer.card) if offer.quote.cost.is_empty() else Marks.AFFORDABLE


func _socket() -> String:
	if offer.unknown or offer.locked:
		return "SocketEmpty"
	if offer.card != null:
		return "Socket" + ItemSlot.rarity_style(offer.card.rarity)
	return "SocketFine" if offer.ticked else "SocketCommon"


func _write(label: Label, text: String, style: StringName) -> void:
	label.text = text
	label.theme_type_variation = style
	label.visible = not text.is_empty()


func _on_pressed() -> void:
	chosen.emit(offer)
