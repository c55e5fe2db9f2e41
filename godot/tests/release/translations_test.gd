extends TestCase
## What an export keeps of a translation says the same as the whole file.

const Trimmer := preload("res://addons/workshop/translation_trimmer.gd")
const DRAFT := '\n#. A note\n#, fuzzy\n#| msgid "Old"\nmsgid "Draft #1"\nmsgstr "Borrador"\n'


func test_a_trimmed_file_is_smaller_and_keeps_every_entry_and_no_fuzzy_one():
	var whole: Translation = load("res://locale/es.po")
	var text := FileAccess.get_file_as_string(whole.resource_path)
	var file := FileAccess.open(data_dir.path_join("es.po"), FileAccess.WRITE)
	file.store_string(Trimmer.trimmed(text + DRAFT))
	assert_lt(file.get_length(), text.length() * 0.8)
	file.close()
	var trimmed: Translation = load(file.get_path())
	assert_eq(trimmed.get_translated_message_list(), whole.get_translated_message_list())
	assert_eq(trimmed.get_message("Draft #1"), &"")
