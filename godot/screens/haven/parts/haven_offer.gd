class_name HavenOffer
extends RefCounted
## One thing on a Haven sheet: its row in a list, and what its own sheet says.

const RARITY_STYLES: Dictionary[ItemView.Rarity, StringName] = {
	ItemView.Rarity.COMMON: &"HeadingLabel",
	ItemView.Rarity.FINE: &"FineLabel",
	ItemView.Rarity.RARE: &"RareLabel",
	ItemView.Rarity.RELIC: &"RelicLabel",
}

var id := ""
var icon: Texture2D
## One of these stands above the text, in place of the icon.
var figure := ""
var prop := ""
var picture: Texture2D
## Null unless it is work for the anvil.
var smithing: Smithing
## A heading to stand over its row, unless the row before has the same.
var section := ""
## A school's sign, before the title in the row.
var badge: Texture2D
var title := ""
var title_style := &"HeadingLabel"
## What the thing does, under the title in the row.
var does := ""
## A line beside the price in the row.
var note := ""
var note_style := &"DimLabel"
## Shown as a silhouette, with nothing to open.
var unknown := false
## Something else comes first.
var locked := false
## Worn, packed or learnt.
var ticked := false
## Gear, a supply or a charm to detail.
var card: ItemView.Card
## The deal raises that charm's rank.
var ripens := false
## What must be done before it opens, or null.
var lock: HavenView.Lock
## For its sheet.
var lines: Array[Line] = []
## Null if there is no deal to be made.
var quote: HavenView.Quote
var verb := ""
## Said by the price, where it cannot be missed.
var promise := ""
## Said once the deal is made, where the list would not show it.
var receipt := ""
## Said in place of the core's plainer reason for a refusal.
var hindrance := ""
var irreversible := false
## Its sheet stays up after the deal, to be made again.
var repeats := false


## A paragraph, and the style of its label.
class Line:
	var text: String
	var style: StringName

	func _init(its_text: String, its_style: StringName) -> void:
		text = its_text
		style = its_style


## What the anvil shows: a number, and what it is of.
class Smithing:
	var number: String
	var caption: String

	func _init(its_number: String, its_caption: String) -> void:
		number = its_number
		caption = its_caption


static func of_entry(kind: String, entry_id: String) -> HavenOffer:
	var offer := HavenOffer.new()
	offer.id = entry_id
	offer.icon = Art.icon(kind, entry_id)
	offer.title = Words.name_of(kind, entry_id)
	offer.does = Words.rule_of(kind, entry_id)
	offer.say(offer.does)
	offer.say(Words.lore_of(kind, entry_id), &"QuoteLabel")
	return offer


static func of_card(thing: ItemView.Card) -> HavenOffer:
	var offer := of_entry(thing.kind, thing.id)
	if thing.kind != "material":
		offer.lines.clear()
		offer.card = thing
		offer.title_style = RARITY_STYLES[thing.rarity]
	if thing.gear != null:
		offer._describe_gear()
	elif thing.kind == "charm":
		offer.does = Words.gist_of(thing.id, thing.rank)
		offer.badge = CharmSigns.badge(Almanac.charm(thing.id, thing.rank))
	return offer


static func of_good(good: HavenView.Good) -> HavenOffer:
	var offer := of_card(good.card)
	offer.note = offer.tr("You have {count}").format({"count": good.held})
	return offer


static func of_stashed(stashed: HavenView.Stashed) -> HavenOffer:
	var offer := of_card(stashed.card)
	if not stashed.wearers.is_empty():
		var hero := Words.name_of("class", stashed.wearers[0])
		offer.note = offer.tr("Worn by the {hero}").format({"hero": hero})
	return offer


func say(text: String, style := &"") -> void:
	lines.append(Line.new(text, style))


func propose(deal_quote: HavenView.Quote, deal_verb: String) -> HavenOffer:
	quote = deal_quote
	verb = deal_verb
	return self


## Marks it as shut, unless `by` is null.
func shut(by: HavenView.Lock) -> HavenOffer:
	lock = by
	if lock != null:
		locked = true
		note = LockPanel.summary(lock)
		note_style = &"CoinLabel"
	return self


## For a deal that takes gear for good.
func warn(stashed: HavenView.Stashed) -> HavenOffer:
	irreversible = true
	card.difference = null
	for wearer in stashed.wearers:
		say(
			tr("The {hero} is wearing this.").format({"hero": Words.name_of("class", wearer)}),
			&"WarningLabel"
		)
	say(tr("It will be gone for good."), &"WarningLabel")
	return self


## Whether there is a deal that is yet to be made, allowed or not.
func has_deal() -> bool:
	return quote != null and quote.refusal != CommandView.Refusal.COMPLETE


func is_allowed() -> bool:
	return quote != null and quote.refusal == CommandView.Refusal.NONE


func needs_unlock() -> bool:
	return quote != null and quote.refusal == CommandView.Refusal.NEEDS_UNLOCK


## Whether taking it makes this very deal.
func makes(deal: HavenDeal) -> bool:
	return quote != null and quote.deal.to_wire() == deal.to_wire()


## What is lacking, each with where more is to be had; or the reason that the deal is refused.
func obstacles() -> Array[String]:
	var found: Array[String] = []
	if quote == null or lock != null:
		return found
	for price in quote.cost:
		if price.lacking > 0:
			found.append(_shortfall(price))
	if found.is_empty() and has_deal() and not is_allowed():
		found.append(Words.reason(quote.refusal) if hindrance.is_empty() else hindrance)
	return found


func _describe_gear() -> void:
	var gear := card.gear
	if gear.level > 0:
		title = tr("{name} +{level}").format({"name": title, "level": gear.level})
	var affixes := PackedStringArray()
	for affix in gear.affixes:
		affixes.append(Words.name_of("affix", affix))
	if not card.is_usable:
		note = tr("For the {hero}").format({"hero": Words.name_of("class", gear.class_id)})
	elif affixes.is_empty():
		note = ItemDetails.sort_of(card)
	else:
		note = Words.list(affixes)


func _shortfall(price: HavenView.Price) -> String:
	if price.material.is_empty():
		var line := tr_n("You need {count} more coin.", "You need {count} more coin.", price.lacking)
		return line.format({"count": price.lacking})
	var words := {
		"count": price.lacking,
		"material": Words.name_of("material", price.material),
		"where": Words.rule_of("material", price.material),
	}
	return tr("You need {count} more {material}. {where}").format(words)
