class_name Offer
extends RefCounted
## One thing on a Haven sheet: its row in a list, and what its own sheet says.

const RARITY_STYLES := {
	"common": &"HeadingLabel", "fine": &"FineLabel", "rare": &"RareLabel", "relic": &"RelicLabel"
}

var id := ""
var icon: Texture2D
## Stands above the text, in place of the icon.
var figure := ""
## For work on the anvil: a number, and what it is of.
var smithing: Array[String] = []
var title := ""
var title_style := &"HeadingLabel"
## A line under the title in the row.
var note := ""
var note_style := &"DimLabel"
## Shown as a silhouette, with nothing to open.
var unknown := false
## Something else comes first.
var locked := false
## Worn, packed or learnt.
var ticked := false
## Gear or a supply to detail, and the card to compare it with.
var card := {}
var rival := {}
## Paragraphs for its sheet, as text and label style.
var lines: Array[Array] = []
var quote := {}
## A stack of material that the deal yields.
var gain := {}
var verb := ""
## Said once the deal is made, where the list would not show it.
var receipt := ""
## Said in place of the core's plainer reason for a denial.
var hindrance := ""
var irreversible := false
## Its sheet stays up after the deal, to be made again.
var repeats := false


static func of_entry(kind: String, entry_id: String) -> Offer:
	var offer := Offer.new()
	offer.id = entry_id
	offer.icon = Art.icon(kind, entry_id)
	offer.title = Words.name_of(kind, entry_id)
	offer.say(Words.rule_of(kind, entry_id))
	offer.say(Words.lore_of(kind, entry_id), &"QuoteLabel")
	return offer


## From any bridge entry that has a `card`.
static func of_thing(entry: Dictionary) -> Offer:
	var thing: Dictionary = entry.card
	var offer := of_entry(thing.kind, thing.id)
	if thing.kind != "material":
		offer.lines.clear()
		offer.card = thing
		offer.rival = entry.get("rival", {})
		offer.title_style = RARITY_STYLES[thing.rarity]
	if thing.get("level", 0) > 0:
		offer.title = offer.tr("{name} +{level}").format({"name": offer.title, "level": thing.level})
	var affixes: Array = thing.get("affixes", [])
	offer.note = ", ".join(affixes.map(func(affix: String) -> String: return Words.name_of("affix", affix)))
	if affixes.is_empty() and thing.has("slot"):
		offer.note = offer.tr(ItemDetails.SORTS["%s %s" % [thing.rarity, thing.slot]])
	if not thing.get("usable", true):
		offer.note = offer.tr("For the {hero}").format({"hero": Words.name_of("class", thing["class"])})
	if entry.has("held"):
		offer.note = offer.tr("You have {count}").format({"count": entry.held})
	if not entry.get("wearers", []).is_empty():
		offer.note = offer.tr("Worn by the {hero}").format({"hero": Words.name_of("class", entry.wearers[0])})
	return offer


func say(text: String, style := &"") -> void:
	lines.append([text, style])


func propose(deal_quote: Dictionary, deal_verb: String) -> Offer:
	quote = deal_quote
	verb = deal_verb
	return self


## For a deal that takes gear for good.
func warn(entry: Dictionary) -> Offer:
	irreversible = true
	rival = {}
	for wearer: String in entry.wearers:
		say(
			tr("The {hero} is wearing this.").format({"hero": Words.name_of("class", wearer)}),
			&"WarningLabel"
		)
	say(tr("It will be gone for good."), &"WarningLabel")
	return self


func is_allowed() -> bool:
	return quote.get("denial") == ""


## What is lacking, each with where more is to be had; or the reason that the deal is denied.
func obstacles() -> Array[String]:
	var found: Array[String] = []
	for part: Dictionary in quote.get("cost", []):
		var short: int = part.need - part.have
		if short > 0 and part.id == "coin":
			var line := tr_n("You need {count} more coin.", "You need {count} more coin.", short)
			found.append(line.format({"count": short}))
		elif short > 0:
			var words := {
				"count": short,
				"material": Words.name_of("material", part.id),
				"where": Words.rule_of("material", part.id),
			}
			found.append(tr("You need {count} more {material}. {where}").format(words))
	if found.is_empty() and not quote.get("denial", "") in ["", "complete"]:
		found.append(Words.reason(quote.denial) if hindrance.is_empty() else hindrance)
	return found
