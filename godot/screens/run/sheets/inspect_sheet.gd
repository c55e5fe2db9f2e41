class_name InspectSheet
extends Sheet
## Says what a monster, a thing or a part of the floor is and does.

@warning_ignore("unused_signal")
signal commanded(command: Variant)


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	if Nodes.runs_alone(self):
		show_entry(
			"monster",
			"cask_beetle",
			{"elite": "swift", "health": 31, "full_health": 60, "statuses": ["burn"]}
		)


## Opens on a content entry. `extra` may have `health` with `full_health`, `elite`, `statuses` and `has_key`.
func show_entry(kind: String, id: String, extra := {}) -> void:
	title = Words.name_of(kind, id)
	_show_picture(kind, id)
	var has_health := extra.has_all(["health", "full_health"])
	Nodes.write(%Health, tr("{health} of {full_health} health").format(extra) if has_health else "")
	(%Gauge as Control).visible = has_health
	if has_health:
		(%Bar as ProgressBar).ratio = float(extra.health) / extra.full_health
	Nodes.write(%Rule, Words.rule_of(kind, id))
	Nodes.write(%Lore, Words.lore_of(kind, id))
	var extras: Control = %Extras
	Nodes.clear(extras)
	if extra.get("elite"):
		EntryRow.add_to(extras).show_entry("elite", extra.elite)
	if extra.get("has_key"):
		EntryRow.add_to(extras).show_text(
			preload("res://ui/icons/key.png"), "", tr("Its death opens a gate.")
		)
	for status: String in extra.get("statuses", []):
		EntryRow.add_to(extras).show_entry("status", status)
	extras.visible = extras.get_child_count() > 0
	_open_on(%Entry)


## Opens on what ails or aids the hero, the first of them at the head.
func show_statuses(statuses: Array) -> void:
	show_entry("status", statuses[0], {"statuses": statuses.slice(1)})


## Opens on a thing.
func show_card(card: Dictionary, compared_with := {}) -> void:
	title = tr("A closer look")
	(%Details as ItemDetails).show_card(card, compared_with)
	_open_on(%Details)


func _show_picture(kind: String, id: String) -> void:
	if kind in ["monster", "class"]:
		(%Showcase as Showcase).show_figure(id)
	else:
		(%Showcase as Showcase).show_icon(Art.icon(kind, id))


func _open_on(page: Control) -> void:
	for each: Control in [%Entry, %Details]:
		each.visible = each == page
	open()
