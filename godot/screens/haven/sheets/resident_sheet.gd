extends HavenSheet
## Someone who was rescued: what they have to say, and what they can rebuild. Its `place` is their id.

const FIGURE := "res://haven/people/%s.tres"


func _ready() -> void:
	emblem().texture = Art.icon("person", place)
	var keeper: AnimatedSprite2D = %Keeper
	keeper.visible = ResourceLoader.exists(FIGURE % place)
	if keeper.visible:
		keeper.sprite_frames = load(FIGURE % place)
		keeper.play(&"idle")
	super()


## A work is shown in the chapel, so the sheet makes way.
func show_outcome(deal: HavenDeal, refusal: CommandView.Refusal) -> void:
	super(deal, refusal)
	if refusal == CommandView.Refusal.NONE:
		close()


func _show() -> void:
	title = Words.name_of("person", place)
	_show_heading(tr("Rebuilding the chapel"))
	var offers: Array[HavenOffer] = []
	for person in _game.household().people:
		if person.id == place:
			offers.assign(person.works.map(_work))
	_show_offers(offers, tr("There is nothing to rebuild."))


func _show_sample() -> void:
	super()
	arrive(Words.lore_of("person", place))
	_show_offers([_work(StorySamples.work())], "")


func _work(work: HavenView.Work) -> HavenOffer:
	var offer := HavenOffer.of_entry("work", work.id).propose(
		work.quote, tr("Build", "a verb: part of the chapel")
	)
	offer.ticked = work.is_built
	if work.is_built:
		offer.does = Words.lore_of("work", work.id)
		return offer
	offer.lines.clear()
	offer.say(tr("It changes the chapel, and the talk. It changes nothing below."))
	if work.quote.refusal == CommandView.Refusal.LACKS_WORK:
		offer.note = tr("Comes after: {name}").format({"name": Words.name_of("work", work.after)})
		offer.hindrance = offer.note
		offer.locked = true
	return offer
