# Written by `cargo xtask bindings`. Do not edit.
class_name BackupView
extends RefCounted
## The types of `hollowdeep_views::backup`.


class Backup:
	## For `backup_file`.
	var name: String
	var has_written: bool
	## In Unix time.
	var written: int
	## By an import or a restore. Any other is a save that was set aside.
	var was_replaced: bool
	## It holds the very profile that is in use.
	var is_present: bool
	var progress: SaveView.Progress

	static func read(wire: Variant) -> Backup:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Backup.new()
		made.name = fields[0]
		if fields[1] != null:
			made.has_written = true
			made.written = fields[1]
		made.was_replaced = fields[2]
		made.is_present = fields[3]
		made.progress = SaveView.Progress.read(fields[4])
		return made

	static func read_all(list: Array) -> Array[Backup]:
		var all: Array[Backup] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Page:
	var backups: Array[Backup]
	var has_more: bool
	## The folder could not be listed.
	var is_unreadable: bool

	static func read(wire: Variant) -> Page:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Page.new()
		made.backups = Backup.read_all(fields[0])
		made.has_more = fields[1]
		made.is_unreadable = fields[2]
		return made
