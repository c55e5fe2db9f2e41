class_name Licences
extends RefCounted
## The legal notices of all that ships in the game, as paragraphs. They stay in their own language.

## Written by `cargo xtask credits`.
const CRATES := "res://screens/settings/crates.json"
## The engine's name for the MIT licence.
const MIT := "Expat"
const PLUGINS: Array[String] = [
	"godot-google-play-billing (Android)\nCopyright (c) 2020-present Godot Engine",
	"godot-storekit2 (iOS)\nCopyright (c) 2025 Vertex Ludi LTDA",
]
const PLAY_BILLING := (
	"Google Play Billing Library (Android)\nBy Google, under the Android Software Development Kit License:\n"
	+ "developer.android.com/studio/terms"
)
const RUST := "The Rust Standard Library\nCopyright (c) The Rust Project Contributors"


static func engine() -> PackedStringArray:
	return paragraphs(Engine.get_license_text())


static func engine_parts() -> PackedStringArray:
	var found := PackedStringArray()
	for component: Dictionary in Engine.get_copyright_info():
		var lines := PackedStringArray([component.name])
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				lines.append("© " + holder)
			lines.append("License: " + part.license)
		found.append("\n".join(lines))
	var texts := Engine.get_license_info()
	for licence: String in texts:
		found += _licence(licence, texts[licence])
	return found


static func crates() -> PackedStringArray:
	var found := PackedStringArray()
	for group: Dictionary in (load(CRATES) as JSON).data:
		for crate: Dictionary in group.crates:
			var lines: Array = ["%s %s" % [crate.name, crate.version]] + crate.copyright + [crate.source]
			found.append("\n".join(lines))
		found += _licence(
			group.licence, group.text if group.text else Engine.get_license_info()[group.licence]
		)
	return found + PackedStringArray([RUST]) + _licence("MIT", Engine.get_license_info()[MIT])


static func plugins() -> PackedStringArray:
	var licence := _licence("MIT", Engine.get_license_info()[MIT])
	return PackedStringArray([PLAY_BILLING, "— Plugins —"] + PLUGINS) + licence


## Undoes line breaks and ruled boxes that were set for a wider page.
static func paragraphs(text: String) -> PackedStringArray:
	var unruled := RegEx.create_from_string(r"(?m)^[ \t]*\*|\*[ \t]*$|[-=*_]{4,}").sub(text, "", true)
	var spaces := RegEx.create_from_string(r"\s+")
	var found := PackedStringArray()
	for block in RegEx.create_from_string(r"\n\s*\n").sub(unruled, "\n\n", true).split("\n\n"):
		var paragraph := spaces.sub(block, " ", true).strip_edges()
		if paragraph:
			found.append(paragraph)
	return found


static func _licence(licence: String, text: String) -> PackedStringArray:
	return PackedStringArray(["— %s —" % licence]) + paragraphs(text)
