@tool
extends RefCounted
## The content folder's drawings, read, checked and saved by the development library (rust/painter).

## The folder has been read afresh.
signal reread

const Sketch := preload("sketch.gd")
## Named as text, so that this script loads with no library.
const NATIVE: StringName = &"NativePainter"

var folder: String
## Why the folder cannot be read, or "".
var fault := ""
## Each is a list of the like-named structs in rust/painter's catalogue.
var worlds := []
var things := []
## By key, such as `arena.firebox`.
var entries: Dictionary[String, Dictionary] = {}
var sketches: Dictionary[String, Sketch] = {}

var _native: RefCounted = ClassDB.instantiate(NATIVE)


func _init(content_folder: String) -> void:
	folder = content_folder


static func has_library() -> bool:
	return ClassDB.class_exists(NATIVE)


## Takes up whatever has changed on disk. A drawing with unsaved changes keeps them.
func refresh() -> void:
	var reply := _ask(&"read", [folder])
	var had_fault := fault
	fault = reply.get("fault", "")
	if reply.get("answer") != null:
		_take(reply["answer"])
	elif fault == had_fault:
		return
	reread.emit()


func add(drawing: Dictionary, world: String, copy_of: String) -> Sketch:
	var sketch := Sketch.new(drawing)
	sketch.world = world
	sketch.copy_of = copy_of
	sketches[sketch.key()] = sketch
	return sketch


## Why a new drawing cannot have this id, or "".
func refusal_of(kind: String, id: String) -> String:
	if sketches.has("%s.%s" % [kind, id]):
		return "there is already a [%s.%s]" % [kind, id]
	return _ask(&"refuse_id", [kind, id]).get("fault", "")


## The game's faults if it were saved, each as a `Finding` of rust/painter.
func check(sketch: Sketch) -> Array:
	var reply := _ask(&"check", [_edit_of(sketch)]) if fault.is_empty() else {"fault": fault}
	if reply.has("fault"):
		return [{"text": reply["fault"], "is_own": false, "cells": []}]
	return reply["answer"]


## Holds the files that were written as its `answer`, or else a `fault`.
func save(sketch: Sketch) -> Dictionary:
	var reply := _ask(&"save", [folder, _edit_of(sketch)])
	refresh()
	return reply


## Settles a conflict by making the disk's version the one to be replaced.
func overrule_disk(sketch: Sketch) -> void:
	sketch.opened = _on_disk(sketch)
	sketch.is_in_conflict = false


## Goes back to the disk's version, or forgets a drawing that the disk does not have.
func revert(sketch: Sketch) -> void:
	if _on_disk(sketch).is_empty():
		sketches.erase(sketch.key())
	else:
		sketch.adopt(_on_disk(sketch))


## Writes a drawing that could not be saved to a file of its own, which the game does not read.
func rescue(sketch: Sketch) -> void:
	var path := folder.path_join("%s.%d.unsaved" % [sketch.key(), Time.get_unix_time_from_system()])
	var reply := _ask(&"rescue", [path, _edit_of(sketch)])
	if reply.has("fault"):
		printerr("%s could not be saved: %s\n%s" % [sketch.key(), reply["fault"], sketch.drawing])
	else:
		print("%s could not be saved, and is kept in %s" % [sketch.key(), path])


func unsaved() -> Array[Sketch]:
	var found: Array[Sketch] = []
	found.assign(sketches.values().filter(func(sketch: Sketch) -> bool: return sketch.is_unsaved()))
	return found


func name_of(kind: String, id: String) -> String:
	for thing: Dictionary in things:
		if thing["kind"] == kind and thing["id"] == id:
			return thing["name"]
	return id


func _take(catalogue: Dictionary) -> void:
	worlds = catalogue["worlds"]
	things = catalogue["things"]
	entries.clear()
	for entry: Dictionary in catalogue["entries"]:
		var drawing: Dictionary = entry["drawing"]
		var key := "%s.%s" % [drawing["kind"], drawing["id"]]
		entries.get_or_add(key, entry)
		if not sketches.has(key):
			add(drawing, "", "").opened = drawing
		sketches[key].world = entries[key]["world"]
		sketches[key].act = entries[key]["act"]
	var is_whole := (catalogue["unread"] as Array).is_empty()
	for sketch: Sketch in sketches.values():
		var on_disk := _on_disk(sketch)
		sketch.is_in_conflict = false
		# A drawing that has gone may only be in a file that is half typed.
		if on_disk == sketch.opened or (on_disk.is_empty() and not is_whole):
			continue
		if sketch.is_unsaved() and Sketch.essence(on_disk) != Sketch.essence(sketch.drawing):
			sketch.is_in_conflict = true
		else:
			revert(sketch)


func _on_disk(sketch: Sketch) -> Dictionary:
	return entries[sketch.key()]["drawing"] if entries.has(sketch.key()) else {}


func _edit_of(sketch: Sketch) -> String:
	var edit := {"drawing": sketch.drawing, "world": sketch.world}
	if not sketch.opened.is_empty():
		edit["opened"] = sketch.opened
	if not sketch.copy_of.is_empty():
		edit["copy_of"] = sketch.copy_of
	return JSON.stringify(edit)


func _ask(method: StringName, arguments: Array) -> Dictionary:
	return _with_integers(JSON.parse_string(_native.callv(method, arguments)))


## JSON makes every number a float, and the library sends none.
static func _with_integers(value: Variant) -> Variant:
	if value is float:
		return int(value)
	if value is Array:
		return (value as Array).map(_with_integers)
	if value is Dictionary:
		for key: String in value:
			value[key] = _with_integers(value[key])
	return value
