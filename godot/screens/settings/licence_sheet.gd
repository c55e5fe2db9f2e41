class_name LicenceSheet
extends Sheet
## A long text, a page at a time, since laying out all of it would stall a phone.

const PAGE_LETTERS := 3000

var _pages := PackedStringArray()
var _page := 0


func _ready() -> void:
	(%Earlier as Button).pressed.connect(_turn.bind(-1))
	(%Later as Button).pressed.connect(_turn.bind(1))
	if Nodes.runs_alone(self):
		show_licence("Godot Engine", Licences.engine_parts())


## `heading` is in English.
func show_licence(heading: String, paragraphs: PackedStringArray) -> void:
	title = heading
	_pages = [""]
	for paragraph in paragraphs:
		if _pages[-1] and _pages[-1].length() + paragraph.length() > PAGE_LETTERS:
			_pages.append("")
		_pages[-1] += "\n\n" + paragraph if _pages[-1] else paragraph
	_page = 0
	_turn(0)
	open()


func _turn(way: int) -> void:
	_page = posmod(_page + way, _pages.size())
	(%Text as Label).text = _pages[_page]
	(%Page as Label).text = tr("Page {page} of {pages}").format({"page": _page + 1, "pages": _pages.size()})
	(%Pager as Control).visible = _pages.size() > 1
	(content.get_parent() as ScrollContainer).scroll_vertical = 0
