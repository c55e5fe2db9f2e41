extends "staging.gd"
## Stages what lies outside a run and the Haven: the title, its sheets, notices, replays and endings.

const DEVICE_CHECK := "screens/device_check/device_check_screen"


func list() -> void:
	entries.title = _title
	entries.class_choice = func():
		catalogue.open("screens/class_choice/class_choice").show_classes(_newcomer.haven("").classes)
	entries.faults = _faults
	entries.settings = _settings
	entries.languages = func(): _settings().get_node("%Languages").open()
	entries.privacy = _privacy
	entries.device_check = func(): catalogue.open(DEVICE_CHECK)
	entries.device_check_passed = _device_report.bind(true)
	entries.device_check_failed = _device_report.bind(false)
	entries.device_check_fight = _device_fight
	entries.credits = func(): _settings().get_node("%Credits").open()
	entries.licence = _licence
	entries.transfer = func(): _over_title("screens/transfer/transfer_sheet").show_transfer(games.veteran())
	entries.transfer_shared = _transfer_shared
	entries.files = _files.bind(FilesSheet.PAGE + 1)
	entries.files_none = _files.bind(0)
	entries.backups = _backups
	entries.backups_none = func(): _over_title("screens/transfer/backups_sheet").show_backups(_newcomer)
	entries.replace = _replace
	entries.save_notice = _save_notice
	entries.settings_notice = _settings_notice
	entries.save_failing = _save_failing
	entries.toast_feat = _feat_toast
	entries.toast_notice = func(): _post("", null, _longest(SaveWords.PASSING.values()))
	entries.toast_refusal = func(): _post(tr(_longest(Words.REASONS.values())), null, "")
	entries.unlock = _unlock
	entries.replay_refused = func(): _replay_loader().read(PackedByteArray([0]))
	entries.replay = _replay
	entries.death = func():
		catalogue.open("screens/ending/end_screen").show_ending(_longest_content().death())
	entries.death_in_the_dark = _death_in_the_dark.bind(false)
	entries.death_reckoning = _death_in_the_dark.bind(true)
	entries.easier = _easier
	for world in _worlds:
		entries["victory_" + world] = _victory.bind(world)


func _over(under: Node, path: String) -> Node:
	var node: Node = load("res://%s.tscn" % path).instantiate()
	under.add_child(node)
	return node


func _title() -> Title:
	catalogue.open("screens/title/title").action_text = "To the Haven"
	return catalogue.screen


func _over_title(path: String) -> Node:
	return _over(_title(), path)


func _faults() -> void:
	var game := Game.new()
	game.open("nowhere", false, 1)
	catalogue.open("screens/faults/fault_screen").show_faults(game.content_faults())


func _settings() -> SettingsSheet:
	var sheet: SettingsSheet = _over_title("screens/settings/settings_sheet")
	sheet.offer_replays()
	sheet.offer_device_check()
	sheet.open()
	return sheet


func _privacy() -> void:
	var publisher := PrivacyPolicy.publisher
	PrivacyPolicy.publisher = {
		"developer": "Example", "contact": "a@example.invalid", "privacy_address": "https://example.invalid"
	}
	_settings().get_node("%Privacy").open()
	PrivacyPolicy.publisher = publisher


func _device_report(has_passed: bool) -> void:
	var check: DeviceCheckScreen = catalogue.open(DEVICE_CHECK)
	var messages := [DeviceReport.REPLAYED, DeviceReport.SAVED, DeviceReport.TIMED, DeviceReport.PRICED]
	if not has_passed:
		messages = [DeviceReport.FAULT, DeviceReport.FAULT, DeviceReport.NOT_DRAWN, DeviceReport.NO_PRICE]
	var verdict := DeviceReport.Verdict.PASSED if has_passed else DeviceReport.Verdict.FAILED
	var values := {"ms": 1234, "fps": 60, "most": 17, "worst": 120, "price": "R$ 24,90"}
	values.fault = "No space left on device (os error 28)"
	for kind: DeviceReport.Check in DeviceReport.Check.values():
		check.report.findings[kind] = DeviceReport.Finding.new(verdict, messages[kind], values)
	check.show_report()


# The fights themselves are the run's entries.
func _device_fight() -> void:
	catalogue.open(DEVICE_CHECK)._show_fight(true)


func _transfer_shared() -> void:
	var sheet: TransferSheet = _over_title("screens/transfer/transfer_sheet")
	sheet.show_transfer(games.veteran())
	sheet._say(SharedFolder.whereabouts("progress 2027-01-15 2.hollowdeep"), &"GoodLabel")


func _files(count: int) -> void:
	var sheet: FilesSheet = _over_title("screens/transfer/files_sheet")
	for nth in count:
		var file := FilesView.SharedFile.new()
		file.name = (
			"progress 2027-01-%02d.hollowdeep" % (15 - nth) if nth != 1 else "from my phone ".repeat(9)
		)
		file.has_written = true
		file.written = ScreenCatalogue.NOW - nth * 86_400
		sheet._listing.files.append(file)
	sheet._show_listing()
	sheet.open()


func _licence() -> void:
	_settings().get_node("%Credits").open()
	Sheet.top().get_node("%EngineParts").pressed.emit()


# With every kind of row.
func _backups() -> void:
	var sheet: BackupsSheet = _over_title("screens/transfer/backups_sheet")
	var folder := DirAccess.create_temp("hollowdeep-backups-%d" % OS.get_process_id())
	var game := _newcomer.spectator()
	game.open_saves(folder.get_current_dir())
	var kept := FileAccess.open(folder.get_current_dir().path_join("kept-0.save"), FileAccess.WRITE)
	kept.store_buffer(games.veteran().export_progress())
	kept.close()
	game.import_progress(_newcomer.export_progress())
	game.import_progress(game.export_progress())
	sheet.show_backups(game)


func _replace() -> void:
	var preview := games.veteran().preview_import(_newcomer.export_progress())
	_over_title("screens/transfer/replace_sheet").show_change(preview.here, preview.in_file)


func _save_notice() -> void:
	var autosave := _over_title("app/autosave")
	autosave.get_node("%Message").text = _longest(SaveWords.GRAVE.values())
	autosave.get_node("%Notice").open()


func _settings_notice() -> void:
	var trouble := JsonView.Trouble.new()
	trouble.damage = JsonView.Damage.VALUES
	trouble.detail = "effects_volume, stark_telegraphs"
	var autosave := _over_title("app/autosave")
	autosave.get_node("%Message").text = SaveWords.trouble(
		SaveWords.SETTINGS_RESTORED, Settings.FILE, trouble
	)
	autosave.get_node("%Notice").title = SaveWords.SETTINGS_TITLE
	autosave.get_node("%Notice").open()


func _save_failing() -> void:
	catalogue.notice = _over_title("app/autosave").get_node("%Failing")
	catalogue.notice.show()


func _feat_toast() -> void:
	var feat: String = _longest_content().names("feat", 1)[0]
	var text := tr("Feat earned: {name}").format({"name": Words.name_of("feat", feat)})
	_post(text, Art.icon("feat", feat), Words.rule_of("feat", _longest_content().rules("feat", 1)[0]))


func _post(text: String, icon: Texture2D, detail: String) -> void:
	catalogue.notice = _over_title("screens/widgets/toast")
	catalogue.notice.post(text, icon, detail)


func _unlock() -> void:
	var sheet: UnlockSheet = _over_title("screens/unlock/unlock_sheet")
	sheet.show_wares(_newcomer.unlock_adds())
	var state := Unlock.State.new()
	state.has_store = true
	state.price = "R$ 24,90"
	sheet.show_state(state)
	sheet.open()


func _replay_loader() -> ReplayLoader:
	var loader: ReplayLoader = _over_title("screens/replay/replay_loader")
	loader.game = _newcomer
	return loader


func _replay() -> void:
	var game := games.veteran()
	var file := game.stored_replay(game.book().history[0].recording)
	var watched := game.spectator()
	watched.open_replay(file)
	catalogue.open("screens/replay/replay_screen").begin(watched, file, Router.LAST_SECONDS)


func _easier() -> void:
	catalogue.open("screens/ending/end_screen").show_ending(_longest_content().death())
	catalogue.screen.easier.show_changes(_newcomer.easier_mode())


func _death_in_the_dark(is_scrolled: bool) -> void:
	var ending := Samples.ending()
	ending.cause = Samples.entry("candle", BuildSamples.flame().id)
	catalogue.open("screens/ending/end_screen").show_ending(ending)
	if is_scrolled:
		await catalogue.settle()
		var scroll: ScrollContainer = catalogue.screen.get_node("%Scroll")
		scroll.scroll_vertical = int(scroll.get_child(0).size.y)


func _victory(world: String) -> void:
	var won := games.victory(world)
	catalogue.open("screens/ending/end_screen").show_ending(won.ending)
	catalogue.screen.show_standing(won.terms, won.honours)
