class_name DeviceCheckScreen
extends Control
## Tries the rules, a save, the drawing and the store on this device, and gives a report. It plays on a
## spectator, which holds none of the player's progress.

signal left
## A fight is about to begin on this run screen.
signal fight_readied(run: RunScreen, game: Game)
signal fight_over

const ICONS: Dictionary[DeviceReport.Check, Texture2D] = {
	DeviceReport.Check.GOLDENS: preload("res://ui/icons/play.png"),
	DeviceReport.Check.SAVE: preload("res://ui/icons/page.png"),
	DeviceReport.Check.FIGHT: preload("res://ui/icons/skull.png"),
	DeviceReport.Check.STORE: preload("res://ui/icons/coin.png"),
}
const MARKS: Dictionary[DeviceReport.Verdict, Texture2D] = {
	DeviceReport.Verdict.PASSED: preload("res://ui/icons/check.png"),
	DeviceReport.Verdict.FAILED: preload("res://ui/icons/close.png"),
	DeviceReport.Verdict.SKIPPED: preload("res://ui/icons/skip.png"),
}
const STYLES: Dictionary[DeviceReport.Verdict, StringName] = {
	DeviceReport.Verdict.PASSED: &"GoodLabel",
	DeviceReport.Verdict.FAILED: &"BadLabel",
	DeviceReport.Verdict.SKIPPED: &"DimLabel",
}

var report := DeviceReport.new()
var is_checking := false
## Null unless one is on show.
var fight: TimedFight

var _game: Game
var _folder := ""
var _unlock: Unlock
## The library's checks run for as long as this is held.
var _checker: Game


func _ready() -> void:
	(%Start as Button).pressed.connect(start)
	(%Copy as Button).pressed.connect(_copy)
	(%Leave as Button).pressed.connect(left.emit)
	(%Stop as Button).pressed.connect(left.emit)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
	show_report()


func _exit_tree() -> void:
	if _game != null:
		Words.use(_game)


func _process(_delta: float) -> void:
	if _checker == null or fight != null:
		return
	var checks := _checker.device_checks()
	if checks == null:
		checks = _unanswered()
	(%Progress as ProgressBar).value = checks.goldens_done
	if checks.goldens != null:
		_note(DeviceReport.finding_of(checks.goldens, DeviceReport.REPLAYED), DeviceReport.Check.GOLDENS)
	if checks.save != null:
		_note(DeviceReport.finding_of(checks.save, DeviceReport.SAVED), DeviceReport.Check.SAVE)
	if checks.boss != null and checks.boss.fault.is_empty():
		_begin_fight()
	elif checks.boss != null:
		_end_fight(DeviceReport.finding_of(checks.boss, ""))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		left.emit()


## The save is tried inside `folder`. `unlock` is null where the game is not sold in parts.
func serve(game: Game, folder: String, unlock: Unlock) -> void:
	_game = game
	_folder = folder
	_unlock = unlock


func start() -> void:
	if is_checking or _game == null:
		return
	is_checking = true
	report = DeviceReport.new()
	_checker = _game.spectator()
	_checker.start_device_check(_folder)
	show_report()


func show_report() -> void:
	Nodes.clear(%List)
	for check: DeviceReport.Check in DeviceReport.Check.values():
		_add_row(check)
	var is_complete := report.is_complete()
	(%About as Control).visible = not is_complete
	(%Progress as Control).visible = is_checking and report.findings.is_empty()
	var outcome: Label = %Outcome
	outcome.visible = is_complete
	outcome.text = tr("Something failed.") if report.has_failed() else tr("Nothing failed.")
	outcome.theme_type_variation = &"BadLabel" if report.has_failed() else &"GoodLabel"
	var begin: Button = %Start
	begin.disabled = is_checking
	begin.text = tr("Check again") if is_complete else tr("Start")
	begin.theme_type_variation = &"" if is_complete else &"PrimaryButton"
	(%Copy as Button).text = tr("Copy the report")
	(%Copy as Control).visible = is_complete
	if fight == null:
		((%Copy if is_complete else %Leave if is_checking else begin) as Control).grab_focus(true)


func _add_row(check: DeviceReport.Check) -> void:
	var finding: DeviceReport.Finding = report.findings.get(check)
	var note := tr("Checking…") if is_checking and check == report.findings.size() else ""
	var heading := DeviceReport.NAMES[check]
	var row := ListRow.add_to(%List, ICONS[check], heading, "", finding.translated() if finding else note)
	row.lay_flat()
	if finding != null:
		row.show_mark(MARKS[finding.verdict])
		row.style_note(STYLES[finding.verdict])


func _note(finding: DeviceReport.Finding, check: DeviceReport.Check) -> void:
	if check not in report.findings:
		report.findings[check] = finding
		is_checking = not report.is_complete()
		show_report()


func _unanswered() -> DeviceView.Checks:
	var checks := DeviceView.Checks.new()
	checks.goldens = DeviceView.Finding.new()
	checks.goldens.fault = "the library did not answer"
	checks.save = checks.goldens
	checks.boss = checks.goldens
	return checks


func _begin_fight() -> void:
	_checker.take_up_boss_fight()
	fight = TimedFight.new(_checker)
	fight.finished.connect(_end_fight)
	add_child(fight)
	_show_fight(true)
	(%Stop as Control).grab_focus(true)
	fight_readied.emit(fight.run, _checker)
	fight.begin()


func _end_fight(finding: DeviceReport.Finding) -> void:
	if fight != null:
		remove_child(fight)
		fight.queue_free()
		fight = null
		Words.use(_game)
		_show_fight(false)
		fight_over.emit()
	_checker = null
	_note(finding, DeviceReport.Check.FIGHT)
	var price := PriceCheck.new()
	price.finished.connect(_note.bind(DeviceReport.Check.STORE))
	price.finished.connect(price.queue_free.unbind(1))
	add_child(price)
	price.begin(_unlock)


func _show_fight(is_shown: bool) -> void:
	(%Page as Control).visible = not is_shown
	(%Guard as Control).visible = is_shown


func _copy() -> void:
	Clipboard.write.call(report.text(get_window()))
	(%Copy as Button).text = tr("Copied")
