class_name DeviceReport
extends RefCounted
## What the device check has found: translated for the screen, and in English to copy.

enum Check { GOLDENS, SAVE, FIGHT, STORE }
enum Verdict { PASSED, FAILED, SKIPPED }

const NAMES: Dictionary[Check, String] = {
	Check.GOLDENS: "Recorded runs",  # gettext
	Check.SAVE: "Saving",  # gettext
	Check.FIGHT: "Boss fight",  # gettext
	Check.STORE: "Store price",  # gettext
}
const REPLAYED := "They played out as recorded, in {ms} ms."  # gettext
const SAVED := "A test save was written and read back, in {ms} ms."  # gettext
const FAULT := "It failed: {fault}"  # gettext
const TIMED := "Frames a second: {fps}. Most took up to {most} ms, and the slowest {worst} ms."  # gettext
const NOT_DRAWN := "The fight was not drawn."  # gettext
const INTERRUPTED := "The fight was interrupted. Check again."  # gettext
const PRICED := "The store's price is {price}."  # gettext
const NO_PRICE := "The store gave no price."  # gettext
const NOT_FOR_SALE := "This copy is the full game, and has no store."  # gettext

var findings: Dictionary[Check, Finding] = {}


class Finding:
	var verdict: Verdict
	## In English, with a placeholder for each of `values`.
	var message: String
	var values: Dictionary

	func _init(judged: Verdict, told: String, filled := {}) -> void:
		verdict = judged
		message = told
		values = filled

	func translated() -> String:
		return Words.say(message).format(values)


## Of one of the library's checks. `passed` is its message if it found no fault.
static func finding_of(found: DeviceView.Finding, passed: String) -> Finding:
	if found.fault.is_empty():
		return Finding.new(Verdict.PASSED, passed, {"ms": found.milliseconds})
	return Finding.new(Verdict.FAILED, FAULT, {"fault": found.fault})


func is_complete() -> bool:
	return findings.size() == Check.size()


func has_failed() -> bool:
	return findings.values().any(func(finding: Finding) -> bool: return finding.verdict == Verdict.FAILED)


## It names the kind of device, and nothing of its owner.
func text(window: Window) -> String:
	var build := [
		ProjectSettings.get_setting("application/config/name"),
		ProjectSettings.get_setting("application/config/version"),
		"debug" if OS.is_debug_build() else "release",
		Engine.get_version_info().string
	]
	var device := [OS.get_model_name(), OS.get_name(), OS.get_version(), Engine.get_architecture_name()]
	var drawing := [RenderingServer.get_video_adapter_name(), RenderingServer.get_video_adapter_api_version()]
	var lines := PackedStringArray(
		[
			"%s %s (%s), Godot %s" % build,
			"%s, %s %s, %s" % device,
			"%s, %s" % drawing,
			(
				"Window %s, view %s, insets %s"
				% [window.size, window.content_scale_size, SafeArea.insets(window)]
			),
			"Locale %s, shown as %s" % [OS.get_locale(), TranslationServer.get_locale()],
		]
	)
	for check: Check in Check.values():
		var finding: Finding = findings.get(check)
		if finding != null:
			var told := finding.message.format(finding.values)
			lines.append("%s %s: %s" % [Verdict.keys()[finding.verdict], NAMES[check], told])
	return "\n".join(lines)
