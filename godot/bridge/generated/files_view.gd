# Written by `cargo xtask bindings`. Do not edit.
class_name FilesView
extends RefCounted
## The types of `hollowdeep_views::files`.


class Listing:
	var files: Array[SharedFile]
	## The folder could not be listed.
	var is_unreadable: bool

	static func read(wire: Variant) -> Listing:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Listing.new()
		made.files = SharedFile.read_all(fields[0])
		made.is_unreadable = fields[1]
		return made


class SharedFile:
	var name: String
	var has_written: bool
	## In Unix time.
	var written: int

	static func read(wire: Variant) -> SharedFile:
		if wire == null:
			return null
		var fields: Array = wire
		var made := SharedFile.new()
		made.name = fields[0]
		if fields[1] != null:
			made.has_written = true
			made.written = fields[1]
		return made

	static func read_all(list: Array) -> Array[SharedFile]:
		var all: Array[SharedFile] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
