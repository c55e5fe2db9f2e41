class_name Marks
extends RefCounted
## The small signs on slots, rows and buttons. Each has one meaning, wherever it is seen.

## Not yet looked at.
const NEW := preload("res://ui/icons/new.png")
## There is enough to pay for it.
const AFFORDABLE := preload("res://ui/icons/affordable.png")
## Wearing it gains something and loses nothing.
const BETTER := preload("res://ui/icons/up.png")
## The quick button uses it.
const QUICK := preload("res://ui/icons/star.png")
## A charm that lacks what it wants.
const IDLE := preload("res://ui/icons/hold.png")
const MEANINGS: Dictionary[Texture2D, String] = {
	NEW: "New in the bag.",  # gettext
	AFFORDABLE: "You can afford it.",  # gettext
	BETTER: "Better than what you wear.",  # gettext
	QUICK: "On the quick button.",  # gettext
}


## The arrow, if the core rates that card better than what is worn; otherwise null.
static func of_card(card: ItemView.Card) -> Texture2D:
	return BETTER if card != null and card.difference != null and card.difference.is_better else null
