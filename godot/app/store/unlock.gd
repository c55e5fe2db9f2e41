class_name Unlock
extends Node
## What is known of the one purchase. It is kept in a file of its own, apart from progress, so that a
## buyer plays offline and an exported file carries no purchase.

## Anything that `state` gives may differ.
signal changed
signal ownership_changed(is_owned: bool)
## The store has just given its price.
signal priced(price: String)

enum Errand { NONE, ASKING, BUYING, RESTORING }
## What the offer has to tell.
enum Note {
	NONE,
	OWNED,
	PENDING,
	UNREACHABLE,
	NOT_SOLD,
	REFUSED,
	NOTHING_TO_RESTORE,
	NOT_RESTORED,
	NO_STORE,
	TRYING_DEMO
}

const FILE := "unlock.json"
const PATIENCE_SECONDS := 30.0
const NOTES: Dictionary[Store.Failure, Note] = {
	Store.Failure.CANCELLED: Note.NONE,
	Store.Failure.UNREACHABLE: Note.UNREACHABLE,
	Store.Failure.NOT_SOLD: Note.NOT_SOLD,
	Store.Failure.REFUSED: Note.REFUSED,
	Store.Failure.NOT_RESTORED: Note.NOT_RESTORED,
}

var is_owned := false
## Whether the offer has ever come up by itself, which it does once.
var was_offered := false
var file := JsonFile.new(FILE, {"owned": false, "offered": false})

var _store: Store
var _price := ""
var _note := Note.NONE
var _errand := Errand.NONE
var _patience := Timer.new()


## What the offer shows.
class State:
	var is_owned := false
	var has_store := false
	## The store has been asked, and has not yet answered.
	var is_busy := false
	## As the store writes it, or "" until it has.
	var price := ""
	var note := Note.NONE


## `store` is null in a build that has none.
func _init(data_dir: String, store: Store) -> void:
	file.open(data_dir)
	is_owned = file.value("owned")
	was_offered = file.value("offered")
	_patience.one_shot = true
	_patience.timeout.connect(_on_patience_lost)
	add_child(_patience)
	_store = store
	if store != null:
		add_child(store)
		store.priced.connect(_on_priced)
		store.answered.connect(_on_answered)
		store.failed.connect(_on_failed)


func state() -> State:
	var now := State.new()
	now.is_owned = is_owned
	now.has_store = _store != null
	now.is_busy = _errand != Errand.NONE
	now.price = _price
	now.note = _note if _store != null else Note.NO_STORE
	return now


## Asks quietly, as on every start and resume.
func refresh() -> void:
	if _store != null:
		_store.refresh()


## Asks on behalf of a player who is looking at the offer.
func ask() -> void:
	if _set_out(Errand.ASKING):
		_store.refresh()


## Nothing is bought at a price that has not been shown.
func buy() -> void:
	if _price.is_empty():
		ask()
	elif not is_owned and _set_out(Errand.BUYING):
		_store.buy()


func restore() -> void:
	if _set_out(Errand.RESTORING):
		_store.restore()


func note_offered() -> void:
	was_offered = true
	file.put("offered", true)


func _set_out(errand: Errand) -> bool:
	if _store == null or _errand != Errand.NONE:
		return false
	_errand = errand
	_note = Note.NONE
	_patience.start(PATIENCE_SECONDS)
	changed.emit()
	return true


func _come_back(note: Note) -> void:
	_errand = Errand.NONE
	_note = note
	_patience.stop()
	changed.emit()


func _on_priced(price: String) -> void:
	_price = price
	priced.emit(price)
	changed.emit()


func _on_answered(standing: Store.Standing) -> void:
	var differs := is_owned != (standing == Store.Standing.OWNED)
	is_owned = standing == Store.Standing.OWNED
	if differs:
		file.put("owned", is_owned)
	# A purchase is on the disk before it is shown. After a failed write, this is one more try.
	file.flush()
	if differs:
		ownership_changed.emit(is_owned)
	if standing != Store.Standing.NOT_OWNED:
		_come_back(Note.NONE if is_owned else Note.PENDING)
	elif _errand == Errand.RESTORING:
		_come_back(Note.NOTHING_TO_RESTORE)
	else:
		# The store's own sheet pauses the game, so a resume's answer follows hard on a failed purchase.
		_come_back(
			_note if _note in [Note.REFUSED, Note.NOTHING_TO_RESTORE, Note.NOT_RESTORED] else Note.NONE
		)


func _on_failed(failure: Store.Failure) -> void:
	_come_back(NOTES[failure])


# A buyer may be slow over the store's own sheet, which is no failure.
func _on_patience_lost() -> void:
	_come_back(Note.NONE if _errand == Errand.BUYING else Note.UNREACHABLE)
