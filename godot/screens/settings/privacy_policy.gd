class_name PrivacyPolicy
extends RefCounted
## The privacy policy, in English. A test holds store/privacy.md equal to it.
## It names no system or store, since Apple may refuse an app that speaks of another.

# gdlint: disable=max-line-length
const OPENING := "Hollowdeep collects no data about you. It has no accounts, ads, analytics or tracking, and it opens no network connection of its own."  # gettext
const STORED := "The game stores your progress, your settings, recordings of your runs, and whether you own the full game. Your device's own backup may copy them, under the backup settings you chose."  # gettext
const EXPORTED := "If you export your progress or a recording, the file goes where you put it, or into the game's folder in the Files app. It holds game data alone, and no purchase."  # gettext
const COPIED := "The clipboard is used only when you press a button to copy or paste. The device check's report names your device's model and system, and is sent nowhere."  # gettext
const REMOVAL := "Deleting the game removes its data, and its folder in the Files app if it has one. The data stays if you only offload the game, or accept your system's offer to keep it. To remove it then, install the game again and delete it with its data."  # gettext
const ELSEWHERE := "Backups, and files that you have put elsewhere, stay until you delete them. The developer holds no copy."  # gettext
const PURCHASES := "The store that you got the game from handles the one purchase, under its own privacy policy. The game asks the store for the price and whether you own the full game, and confirms that it was delivered. It keeps only the yes or no. It never sees your name, address or payment details."  # gettext
const CHILDREN := "The game collects nothing from anyone, children included."  # gettext
const MAKING := "Its code, art, music and text, this policy included, are model-made: they were created by AI models. No model runs in the game, and nothing you do in it is sent to one."  # gettext
const QUESTIONS := "Send questions to the developer, whose name and contact are on the game's store page. Any change to this policy is published before the version of the game that it describes."  # gettext
# gdlint: enable=max-line-length
## Each heading, with its paragraphs.
const SECTIONS: Dictionary[String, Array] = {
	"": [OPENING],
	"What stays on your device": [STORED, EXPORTED, COPIED],  # gettext
	"Removing your data": [REMOVAL, ELSEWHERE],  # gettext
	"Purchases": [PURCHASES],  # gettext
	"Children": [CHILDREN],  # gettext
	"How the game was made": [MAKING],  # gettext
	"Questions and changes": [QUESTIONS],  # gettext
}
## What follows the policy, by its key in `publisher`.
const SIGNATURE: Dictionary[String, String] = {
	"developer": "Developer: {value}",  # gettext
	"contact": "Contact: {value}",  # gettext
	"privacy_address": "This policy is published at: {value}",  # gettext
}

## Set by `cargo xtask identity`. A value that is not yet known is "".
static var publisher: Dictionary = preload("res://app/publisher.json").data


## A line for each of the publisher's values that is set, translated.
static func signature() -> PackedStringArray:
	var lines := PackedStringArray()
	for key in SIGNATURE:
		if not str(publisher.get(key, "")).is_empty():
			lines.append(Words.say(SIGNATURE[key]).format({"value": publisher[key]}))
	return lines


## "" unless it is a web address, since the system would open a file or another app as readily.
static func address() -> String:
	var given := str(publisher.get("privacy_address", ""))
	return given if given.begins_with("https://") else ""
