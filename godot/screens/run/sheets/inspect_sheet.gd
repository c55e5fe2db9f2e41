class_name InspectSheet
extends Sheet
## Says what a monster, a thing or a part of the floor is and does.

const CHOSEN := preload("res://ui/icons/check.png")


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	if Nodes.runs_alone(self):
		show_figure(Samples.foe())


## Opens on a content entry.
func show_entry(kind: String, id: String) -> void:
	_fill_entry(kind, id)
	_open_on(%Entry)


## Opens on a monster or an ally as it stands.
func show_figure(figure: StageView.Figure, damage: ForecastView.Damage = null, is_chosen := false) -> void:
	_fill_entry("monster", figure.id)
	_show_health(figure.health, figure.full_health)
	_show_veteran(figure.veteran, tr("Veteran"))
	_show_damage(damage)
	# The tap that opened this also chose the foe, and the sheet may hide the arrows that say so.
	if is_chosen:
		_add_extra().show_text(CHOSEN, "", tr("You will strike it first. Tap it again to let it go."))
	if not figure.elite.is_empty():
		_add_extra().show_entry("elite", figure.elite)
	if figure.has_key:
		_add_extra().show_text(preload("res://ui/icons/key.png"), "", tr("Its death opens a gate."))
	if figure.stolen > 0:
		var stolen := tr("It holds {time} of your wax.").format({"time": Words.wax(figure.stolen)})
		_add_extra().show_text(SignTag.WAX, "", stolen)
	for status in figure.statuses:
		_add_extra().show_entry("status", status)
	_open_on(%Entry)


## Opens on a boss as its plate shows it, in sight or not.
func show_boss(boss: HudView.Boss, damage: ForecastView.Damage = null) -> void:
	_fill_entry("monster", boss.id)
	_show_health(boss.health, boss.full_health)
	_show_veteran(boss.third_phase, "")
	_show_damage(damage)
	_open_on(%Entry)


## Opens on a monster that is yet to be met. `veteran` is what it may have in this run, or "".
func show_monster(id: String, veteran: String) -> void:
	_fill_entry("monster", id)
	_show_veteran(veteran, tr("As a veteran"))
	_open_on(%Entry)


## The first of them is at the head.
func show_omens(ids: Array[String], is_sheltered: bool) -> void:
	_fill_entry("omen", ids[0])
	for id: String in ids.slice(1):
		_add_extra().show_entry("omen", id)
	if is_sheltered:
		_add_extra().show_text(null, tr("Sheltered"), tr("The omen does not reach you here."))
	_open_on(%Entry)


## Opens on what ails or aids the hero, the first of them at the head.
func show_statuses(statuses: Array[String]) -> void:
	_fill_entry("status", statuses[0])
	for status: String in statuses.slice(1):
		_add_extra().show_entry("status", status)
	_open_on(%Entry)


## Opens on a thing.
func show_card(card: ItemView.Card) -> void:
	title = tr("A closer look")
	(%Details as ItemDetails).show_card(card)
	_open_on(%Details)


## Opens on a charm that is held in the run.
func show_charm(card: BuildView.CharmCard) -> void:
	title = tr("A closer look")
	(%Details as ItemDetails).show_held_charm(card)
	_open_on(%Details)


func show_empty_slot() -> void:
	_fill(tr("An empty slot"), tr("A new charm goes here. Ranks, duos, curses and paths take no slot."), "")
	(%Showcase as Showcase).show_icon(null)
	_open_on(%Entry)


func _fill_entry(kind: String, id: String) -> void:
	_fill(Words.name_of(kind, id), Words.rule_of(kind, id), Words.lore_of(kind, id))
	_show_picture(kind, id)
	if kind == "monster":
		SignLine.add_affinities(%Affinities, Almanac.adversary(id))
		(%Affinities as Control).visible = %Affinities.get_child_count() > 0


func _fill(heading: String, rule: String, lore: String) -> void:
	title = heading
	Nodes.write(%Health, "")
	(%Gauge as Control).hide()
	Nodes.write(%Rule, rule)
	Nodes.write(%Lore, lore)
	for list: Control in [%Affinities, %Extras]:
		Nodes.clear(list)
		list.hide()


func _show_health(health: int, full_health: int) -> void:
	var parts := {"health": health, "full_health": full_health}
	Nodes.write(%Health, tr("{health} of {full_health} health").format(parts))
	(%Gauge as Control).show()
	(%Bar as ProgressBar).ratio = float(health) / full_health


# Only a boss's has a name, which is that of its third phase.
func _show_veteran(id: String, unnamed: String) -> void:
	if not id.is_empty():
		var heading := unnamed if Words.name_of("veteran", id).is_empty() else LadderWords.third_phase(id)
		_add_extra().show_text(LadderWords.VETERAN, heading, Words.rule_of("veteran", id))


func _show_damage(damage: ForecastView.Damage) -> void:
	if damage == null:
		return
	var line := tr("On this floor a blow takes {least} to {most} of your health.")
	if damage.least == damage.most:
		line = tr("On this floor a blow takes {most} of your health.")
	_add_extra().show_text(MarkWords.HEART, "", line.format({"least": damage.least, "most": damage.most}))


func _add_extra() -> EntryRow:
	(%Extras as Control).show()
	return EntryRow.add_to(%Extras)


func _show_picture(kind: String, id: String) -> void:
	if kind in ["monster", "class"]:
		(%Showcase as Showcase).show_figure(id)
	else:
		(%Showcase as Showcase).show_icon(Art.icon(kind, id))


func _open_on(page: Control) -> void:
	for each: Control in [%Entry, %Details]:
		each.visible = each == page
	open()
