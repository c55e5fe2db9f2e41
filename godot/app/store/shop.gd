class_name Shop
extends CanvasLayer
## Keeps the game's entitlement in step with the store, and puts up the offer.

## What may be started has changed, so a menu that shows locks is stale.
signal entitlement_changed
## Something to tell a player who is not looking at the offer.
signal noticed(text: String)

const SHEET := "res://screens/unlock/unlock_sheet.tscn"
## A victory is left to be read for this long.
const VICTORY_SECONDS := 1.5

var is_phone := OS.has_feature("mobile")
## Gives the `Store` of this build, or null.
var find_store := Store.find
## Null where the game is not sold in parts.
var unlock: Unlock
## Null unless the offer is up.
var sheet: UnlockSheet

var _game: Game
var _is_trying_demo := false


## A desktop has the full game, unless it `tries_demo`. Only the first call counts: a plugin has one client.
func open(data_dir: String, tries_demo: bool) -> void:
	if unlock != null or not (is_phone or tries_demo):
		return
	_is_trying_demo = not is_phone
	unlock = Unlock.new(data_dir, find_store.call() if is_phone else null)
	add_child(unlock)
	unlock.changed.connect(_show)
	unlock.ownership_changed.connect(_on_ownership_changed)
	refresh()


## Call it once the game is open.
func serve(game: Game) -> void:
	_game = game


func is_demo() -> bool:
	return _is_trying_demo or (unlock != null and not unlock.is_owned)


func refresh() -> void:
	if unlock != null:
		unlock.refresh()


## For a player who has reached for something locked.
func offer() -> void:
	if not is_demo() or sheet != null:
		return
	sheet = (load(SHEET) as PackedScene).instantiate()
	add_child(sheet)
	sheet.show_wares(_game.unlock_adds())
	sheet.buy_chosen.connect(unlock.buy)
	sheet.restore_chosen.connect(unlock.restore)
	sheet.closed.connect(_on_sheet_closed)
	unlock.ask()
	_show()
	sheet.open()


## Offers over the screen of a won demo, if the player lingers there. It does so once, ever.
func follow_ending(screen: EndScreen, ending: RunView.Ending) -> void:
	if ending.outcome == RunView.Outcome.WON and is_demo() and not unlock.was_offered:
		var wait := screen.create_tween()
		wait.tween_callback(_offer_unasked).set_delay(VICTORY_SECONDS + screen.gains.seconds())
		for moved_on: Signal in [screen.left, screen.repeated, screen.replay_asked]:
			moved_on.connect(wait.kill)


func _offer_unasked() -> void:
	if Sheet.top() == null:
		unlock.note_offered()
		offer()


func _on_sheet_closed() -> void:
	sheet.queue_free()
	sheet = null


func _show() -> void:
	if sheet == null:
		return
	var state := unlock.state()
	if _is_trying_demo:
		state.note = Unlock.Note.TRYING_DEMO
		state.is_owned = false
	sheet.show_state(state)


func _on_ownership_changed(is_owned: bool) -> void:
	if _game == null:
		return
	_game.set_unlocked(is_owned)
	entitlement_changed.emit()
	if not is_owned:
		noticed.emit(tr("The store no longer lists your purchase. Your progress is kept."))
	elif sheet == null or not sheet.is_open():
		noticed.emit(tr("The full game is unlocked."))
