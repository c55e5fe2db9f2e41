class_name EasierOffer
extends RefCounted
## When the easier mode is offered.

const LESSON := "easier"
const EARLY_DEPTH := 2
const EARLY_DEATHS := 2
const RECENT_RUNS := 5


## Whether the newest run in the book is the early death that calls for it.
static func is_due(book: RecordView.Book) -> bool:
	if Settings.current().easier or Lessons.was_taught(LESSON) or book.history.is_empty():
		return false
	for best in book.bests:
		if best.wins > 0 or best.is_easier:
			return false
	for record in book.history:
		if record.outcome == RunView.Outcome.WON or record.terms.is_easier:
			return false
	var early := book.history.slice(0, RECENT_RUNS).filter(_is_early_death)
	return _is_early_death(book.history[0]) and early.size() >= EARLY_DEATHS


static func note_made() -> void:
	Lessons.note_taught(LESSON)


static func _is_early_death(record: RecordView.Record) -> bool:
	return record.outcome == RunView.Outcome.DIED and record.score.depth <= EARLY_DEPTH
