extends TestCase


func test_a_po_file_with_a_byte_order_mark_and_crlf_reads_the_same():
	var clean: Translation = load("res://locale/es.po")
	var text := FileAccess.get_file_as_string("res://locale/es.po").replace("\n", "\r\n")
	# A file may start with its comments or with its header.
	for start in [0, text.find("msgid")]:
		var path := data_dir.path_join("es%d.po" % start)
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_buffer(PackedByteArray([0xef, 0xbb, 0xbf]) + text.substr(start).to_utf8_buffer())
		file.close()
		var saved: Translation = load(path)
		assert_eq(saved.locale, "es")
		assert_gt(saved.get_message_count(), 1000)
		assert_true(saved.get_translated_message_list() == clean.get_translated_message_list())
