class_name PriceCheck
extends Node
## Asks the store for the price, as opening the offer does. A price that came earlier does not count.

signal finished(finding: DeviceReport.Finding)

var _unlock: Unlock
var _is_over := false


## `unlock` is null where the game is not sold in parts.
func begin(unlock: Unlock) -> void:
	_unlock = unlock
	if unlock == null:
		_finish(DeviceReport.Verdict.SKIPPED, DeviceReport.NOT_FOR_SALE)
		return
	unlock.priced.connect(_on_priced)
	unlock.changed.connect(_on_changed)
	unlock.ask()
	_on_changed()


func _on_priced(price: String) -> void:
	if not price.is_empty():
		_finish(DeviceReport.Verdict.PASSED, DeviceReport.PRICED, {"price": price})


func _on_changed() -> void:
	var state := _unlock.state()
	if not state.is_busy:
		var has_cause := state.note in UnlockSheet.BAD_NEWS
		_finish(
			DeviceReport.Verdict.FAILED, UnlockSheet.NOTES[state.note] if has_cause else DeviceReport.NO_PRICE
		)


func _finish(verdict: DeviceReport.Verdict, message: String, values := {}) -> void:
	if not _is_over:
		_is_over = true
		finished.emit(DeviceReport.Finding.new(verdict, message, values))
