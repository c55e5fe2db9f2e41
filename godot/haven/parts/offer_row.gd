class_name OfferRow
extends MarginContainer
## An offer in a list. Its button lies behind its text, so the row grows when the text wraps.

signal chosen(offer: Offer)

const SILHOUETTE := preload("res://haven/parts/silhouette.tres")
const TICK := preload("res://ui/icons/check.png")
const READY := preload("res://ui/icons/up.png")

var offer: Offer


func show_offer(shown: Offer) -> void:
	offer = shown
	var icon: TextureRect = %Icon
	icon.texture = offer.icon
	icon.material = SILHOUETTE if offer.unknown else null
	_write(%Title, offer.title, &"DimLabel" if offer.unknown else offer.title_style)
	_write(%Note, offer.note, offer.note_style)
	(%Cost as CostRow).show_quote(offer.quote, offer.gain)
	var affordable: bool = offer.is_allowed() and not offer.quote.cost.is_empty()
	(%Mark as TextureRect).texture = TICK if offer.ticked else (READY if affordable else null)
	(%Button as Button).disabled = offer.unknown
	(%Button as Button).accessibility_name = offer.title


func _write(label: Label, text: String, style: StringName) -> void:
	label.text = text
	label.theme_type_variation = style
	label.visible = not text.is_empty()


func _on_pressed() -> void:
	chosen.emit(offer)
