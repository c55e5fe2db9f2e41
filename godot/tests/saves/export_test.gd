extends TestCase

const TRANSFER := "res://screens/transfer/transfer_sheet.tscn"
const EARLIER := "the earlier export"

var path: String
var bytes := "a later export".to_utf8_buffer()


func before_each():
	path = data_dir.path_join("progress.hollowdeep")


func test_an_earlier_export_stays_until_its_successor_can_be_written():
	_write(EARLIER.to_utf8_buffer())
	var in_the_way := data_dir.path_join("hollowdeep-export.tmp")
	DirAccess.make_dir_absolute(in_the_way)
	var game := Game.sample()
	var sheet: TransferSheet = add_scene(TRANSFER)
	sheet.show_transfer(game)
	sheet.export_to(path)
	assert_has(sheet.get_node("%Outcome").text, "can't be written")
	assert_eq(FileAccess.get_file_as_bytes(path), EARLIER.to_utf8_buffer())
	DirAccess.remove_absolute(in_the_way)
	sheet.export_to(path)
	assert_has(sheet.get_node("%Outcome").text, "Exported")
	assert_eq(FileAccess.get_file_as_bytes(path), game.export_progress())
	assert_eq(DirAccess.get_files_at(data_dir), PackedStringArray([path.get_file()]))


func test_a_document_that_androids_picker_has_just_made_is_filled():
	_write(PackedByteArray())
	assert_eq(FileExport.write_document(path, bytes), "")
	assert_eq(FileAccess.get_file_as_bytes(path), bytes)
	assert_eq(FileExport.write_document(path, bytes), "", "the same again is already exported")


func test_a_document_that_holds_something_is_left_as_it_is():
	for earlier in [EARLIER.to_utf8_buffer(), bytes + bytes, bytes.slice(0, 1)]:
		_write(earlier)
		assert_eq(FileExport.write_document(path, bytes), FileExport.NOT_REPLACED)
		assert_eq(FileAccess.get_file_as_bytes(path), earlier)


func test_a_document_that_cannot_be_opened_is_told_of():
	assert_eq(FileExport.write_document(data_dir.path_join("missing/file"), bytes), FileExport.UNWRITABLE)


func _write(held: PackedByteArray):
	FileAccess.open(path, FileAccess.WRITE).store_buffer(held)
