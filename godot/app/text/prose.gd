class_name Prose
extends RefCounted
## Translated text as it is read, in scripts with spaces and without.

## From here on a character is as wide as it is high, and is a syllable or a word.
const FIRST_WIDE := 0x2E80
const LETTERS_A_WIDE := 3


## Whole sentences as a paragraph. A wide full stop brings its own gap.
static func paragraph(sentences: PackedStringArray) -> String:
	var joined := ""
	for sentence in sentences:
		var needs_space := not joined.is_empty() and joined.unicode_at(joined.length() - 1) < FIRST_WIDE
		joined += " " + sentence if needs_space else sentence
	return joined


## How many Latin letters would take as long to read.
static func reading_length(text: String) -> int:
	var length := 0
	for place in text.length():
		length += LETTERS_A_WIDE if text.unicode_at(place) >= FIRST_WIDE else 1
	return length
