class_name UnlockSheet
extends Sheet
## The one offer: what the full game adds, the store's own price, and Restore.

signal buy_chosen
signal restore_chosen

const WORLD := preload("res://screens/unlock/world_card.tscn")
const HERO := preload("res://screens/unlock/hero_card.tscn")
const NOTES: Dictionary[Unlock.Note, String] = {
	Unlock.Note.NONE: "Pay once. No ads, nothing else to buy.",  # gettext
	Unlock.Note.OWNED: "The whole deep is yours. Thank you.",  # gettext
	Unlock.Note.PENDING: "Your payment is pending. The game unlocks by itself when it clears.",  # gettext
	Unlock.Note.UNREACHABLE: "The store cannot be reached just now.",  # gettext
	Unlock.Note.NOT_SOLD: "The store does not sell the full game here.",  # gettext
	Unlock.Note.REFUSED: "The store turned that down. Check your account there.",  # gettext
	Unlock.Note.NOTHING_TO_RESTORE: "This store account has no purchase to restore.",  # gettext
	Unlock.Note.NOT_RESTORED: "The restore was not finished. It needs you to sign in.",  # gettext
	Unlock.Note.NO_STORE: "This copy was built without a store, so it stays a demo.",  # gettext
	Unlock.Note.TRYING_DEMO: "This is a trial of the demo. Start without --demo for the full game.",  # gettext
}
const BAD_NEWS: Array[Unlock.Note] = [
	Unlock.Note.UNREACHABLE,
	Unlock.Note.NOT_SOLD,
	Unlock.Note.REFUSED,
	Unlock.Note.NOTHING_TO_RESTORE,
	Unlock.Note.NO_STORE,
]

var _is_owned := false

@onready var _buy: Button = %Buy
@onready var _restore: Button = %Restore


func _ready() -> void:
	_buy.pressed.connect(_on_buy_pressed)
	_restore.pressed.connect(restore_chosen.emit)
	(%Later as Button).pressed.connect(dismiss)
	if Nodes.runs_alone(self):
		show_wares(Game.sample(true).unlock_adds())
		var state := Unlock.State.new()
		state.has_store = true
		state.price = "₹399.00"
		show_state(state)


func show_wares(adds: StoreView.Additions) -> void:
	for list: Node in [%Counts, %Worlds, %Heroes]:
		Nodes.clear(list)
	Nodes.write(%Ending, "")
	for world in adds.worlds:
		var card: WorldCard = WORLD.instantiate()
		%Worlds.add_child(card)
		card.show_world(world)
		if world.has_ending:
			var ending := tr("{world} brings the story to its end.")
			Nodes.write(%Ending, ending.format({"world": Words.name_of("world", world.id)}))
	for class_id in adds.classes:
		var card := HERO.instantiate()
		%Heroes.add_child(card)
		(card.get_node(^"%Portrait") as TextureRect).texture = Art.portrait(class_id)
		(card.get_node(^"%Name") as Label).text = Words.name_of("class", class_id)
	_add_count(adds.worlds.size(), tr_n("{count} more world", "{count} more worlds", adds.worlds.size()))
	_add_count(adds.classes.size(), tr_n("{count} more class", "{count} more classes", adds.classes.size()))
	var rungs := adds.rungs - adds.free_rungs
	_add_count(rungs, tr_n("{count} more rung", "{count} more rungs", rungs))
	_add_count(adds.callings, tr_n("{count} more calling", "{count} more callings", adds.callings))
	for heading: Label in %Counts.get_children():
		heading.theme_type_variation = &"CoinLabel"
	_add_count(adds.bosses, tr_n("{count} boss", "{count} bosses", adds.bosses))
	_add_count(adds.weapons, tr_n("{count} weapon", "{count} weapons", adds.weapons))
	_add_count(adds.monsters, tr_n("{count} monster", "{count} monsters", adds.monsters))
	_add_count(adds.charms, tr_n("{count} charm", "{count} charms", adds.charms))
	var ladder := tr("The demo has the first {free} of the {all} rungs.")
	(%Ladder as Label).text = ladder.format({"free": adds.free_rungs, "all": adds.rungs})


func show_state(state: Unlock.State) -> void:
	_is_owned = state.is_owned
	var note: Label = %Note
	note.text = NOTES[Unlock.Note.OWNED if _is_owned else state.note]
	note.theme_type_variation = &"BadLabel" if state.note in BAD_NEWS else &"DimLabel"
	_buy.visible = state.has_store
	_buy.disabled = state.is_busy and not _is_owned
	_restore.visible = state.has_store
	_restore.disabled = state.is_busy
	(%Others as Control).visible = not _is_owned
	if _is_owned:
		note.theme_type_variation = &"GoodLabel"
		_buy.text = tr("Continue")
	elif state.is_busy:
		_buy.text = tr("Asking the store")
	elif state.price.is_empty():
		_buy.text = tr("Try again")
	else:
		_buy.text = tr("Unlock for {price}").format({"price": state.price})
	_letter_price()
	if top() == self and _is_owned:
		take_focus()


# A price comes in any currency and script. The engine's font can borrow from the system's; ours cannot.
func _letter_price() -> void:
	_buy.remove_theme_font_override(&"font")
	var font := _buy.get_theme_font(&"font")
	for letter in _buy.text:
		if not font.has_char(letter.unicode_at(0)):
			_buy.add_theme_font_override(&"font", ThemeDB.fallback_font)
			return


func _add_count(count: int, text: String) -> void:
	if count > 0:
		var line := Nodes.add_line(%Counts, text.format({"count": count}))
		line.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		line.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER


func _on_buy_pressed() -> void:
	if _is_owned:
		close()
	else:
		buy_chosen.emit()
