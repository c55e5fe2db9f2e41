class_name EntryIcon
extends RefCounted
## A picture for anything that may deal damage or work with a charm, though it has no icon of its own.

const STAND_IN := preload("res://ui/icons/star.png")


static func of(entry: ContentView.Entry) -> Texture2D:
	var kind := "charm" if entry.kind == "mastery" else entry.kind
	var path := "res://icons/%s/%s.png" % [kind, entry.id]
	var icon: Texture2D = load(path) if ResourceLoader.exists(path) else Art.icon(kind, entry.id)
	return STAND_IN if icon == null else icon
